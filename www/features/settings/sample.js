import { disc } from "../../board/disc.js";

/** @import { Context } from "./context.js" */

/**
 * A dark and a light disc, exactly as large as on the board.
 * @param {HTMLCanvasElement} canvas
 * @param {Context} context
 */
export function paintSample(canvas, context) {
  const cell = context.board.squares.element.offsetWidth / 8;
  const side = Math.round(cell * devicePixelRatio);
  Object.assign(canvas, { width: 2 * side, height: side });
  canvas.style.width = `${2 * cell}px`;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const palette = context.board.palette();
  pen.fillStyle = palette.felt;
  pen.fillRect(0, 0, 2 * side, side);
  for (const dark of [true, false]) {
    pen.setTransform(side, 0, 0, side, side * (dark ? 0.5 : 1.5), side / 2);
    disc(pen, palette, dark, context.snapshot.settings.large_discs);
  }
}
