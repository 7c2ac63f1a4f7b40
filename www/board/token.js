import { h } from "../dom.js";
import { freshPen, stillCopy } from "./canvas.js";
import { placeOf } from "./geometry.js";

/** @import { Look } from "./painter.js" */
/** @import { Pen } from "./shapes.js" */

/**
 * A small canvas, painted around its center with a square's side as the unit.
 * @param {Look} look
 * @param {(pen: Pen) => void} paint
 * @param {number} [span] its side, in squares
 */
export function token({ cellPixels }, paint, span = 1) {
  const side = cellPixels * span;
  const pen = freshPen(h("canvas"), side);
  pen.setTransform(cellPixels, 0, 0, cellPixels, side / 2, side / 2);
  paint(pen);
  return stillCopy(pen.canvas);
}

/**
 * Puts a child of an `.on-felt` layer on a square.
 * @template {HTMLElement} Node
 * @param {Node} node
 * @param {string} square
 */
export function place(node, square) {
  if (node.dataset.place === square) return node;
  const [column, row] = placeOf(square);
  node.dataset.place = square;
  node.style.setProperty("--column", String(column));
  node.style.setProperty("--row", String(row));
  return node;
}
