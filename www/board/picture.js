import { h } from "../dom.js";
import { paintGround } from "./ground.js";
import { paintSquare, strokesOf } from "./painter.js";
import { circle, fill } from "./shapes.js";
import { addSigns } from "./signs.js";

/** @import { Scene } from "./painter.js" */
/** @import { Palette } from "./palette.js" */

/** On the board itself, CSS draws the dots. @type {import("./painter.js").Signs} */
function addDotsAndSigns(scene, add) {
  for (const square of scene.dots ?? []) {
    add(square, "dot", (pen, palette) => {
      circle(pen, 0.1);
      fill(pen, scene.darkToMove ? palette.dark : palette.light);
    });
  }
  addSigns(scene, add);
}

/** A list has many pictures of one size, and the wood's grain is slow to paint. @type {WeakMap<Palette, HTMLCanvasElement>} */
const grounds = new WeakMap();

/**
 * A still picture of a board, in the look of the one being played. A small one has no coordinates.
 * @param {Palette} palette
 * @param {Scene} scene
 * @param {object} [options]
 * @param {number} [options.size] in CSS pixels; it shrinks to fit its container
 * @param {string} [options.description] for those who cannot see it; without one it is hidden from them
 */
export function boardPicture(palette, scene, { size = 420, description } = {}) {
  const name = description ? { role: "img", "aria-label": description } : { "aria-hidden": "true" };
  const width = Math.round(size * devicePixelRatio);
  const canvas = h("canvas", { class: "board-picture", width, height: width, ...name });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  canvas.style.width = `${size}px`;
  const frame = size * (size < 200 ? 0.035 : 0.05);
  const cell = (size - 2 * frame) / 8;
  let ground = grounds.get(palette);
  if (ground?.width !== width) {
    ground = h("canvas", { width, height: width });
    paintGround(/** @type {typeof pen} */ (ground.getContext("2d")), { size, frame, cell }, palette);
    grounds.set(palette, ground);
  }
  pen.drawImage(ground, 0, 0);
  const ratio = width / size;
  /** @param {number} line */
  const edge = (line) => (frame + line * cell) * ratio;
  strokesOf(scene, addDotsAndSigns).forEach((strokes, index) => {
    paintSquare(pen, palette, strokes, [edge(index % 8), edge(index >> 3), cell * ratio]);
  });
  return canvas;
}
