import { h } from "../dom.js";
import { freshPen, keepPainted, sprite } from "./canvas.js";
import { disc } from "./disc.js";
import { sizeOf, squaresOf } from "./geometry.js";
import { paintGround } from "./ground.js";
import { diamond, dotsOf, inSquares, onSquare } from "./painter.js";
import { circle, fill } from "./shapes.js";
import { hand, paintSigns } from "./signs.js";

/** @import { Scene } from "./painter.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Pen } from "./shapes.js" */

/**
 * @param {Pen} pen measuring in squares
 * @param {Palette} palette
 * @param {Scene} scene
 */
function paintScene(pen, palette, scene) {
  const size = sizeOf(scene.cells);
  squaresOf(size).forEach((square, index) => {
    const cell = scene.cells[index];
    if (cell !== "-") onSquare(pen, square, () => disc(pen, palette, cell === "X", scene.largeDiscs));
  });
  for (const square of dotsOf(scene)) {
    onSquare(pen, square, () => circle(pen, 0.1));
    fill(pen, scene.darkToMove ? palette.dark : palette.light);
  }
  for (const square of scene.last ?? []) onSquare(pen, square, () => diamond(pen, palette));
  paintSigns(pen, palette, scene);
  for (const square of scene.hands ?? []) onSquare(pen, square, () => hand(pen, palette, square, size));
}

/**
 * A still picture of a board, in the look of the one being played. A small one has no coordinates.
 * @param {Palette} palette
 * @param {Scene} scene
 * @param {object} [options]
 * @param {number} [options.size] in CSS pixels; it shrinks to fit its container
 * @param {string} [options.description] for those who cannot see it; without one it is hidden from them
 */
export function boardPicture(palette, scene, { size: width = 420, description } = {}) {
  const name = description ? { role: "img", "aria-label": description } : { "aria-hidden": "true" };
  const canvas = h("canvas", { class: "board-picture", ...name });
  canvas.style.width = `${width}px`;
  const size = sizeOf(scene.cells);
  const frame = width * (width < 200 ? 0.035 : 0.05);
  const geometry = { size, width, frame, cell: (width - 2 * frame) / size };
  const pixels = Math.round(width * devicePixelRatio);
  const ratio = pixels / width;
  return keepPainted(canvas, () => {
    const pen = freshPen(canvas, pixels);
    // A list has many pictures of one size, and the wood's grain is slow to paint.
    const ground = sprite(palette, `ground ${size}`, pixels, (own) => paintGround(own, geometry, palette));
    pen.drawImage(ground, 0, 0);
    paintScene(inSquares(pen, geometry.cell * ratio, frame * ratio), palette, scene);
  });
}
