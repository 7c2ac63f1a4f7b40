// A canvas loses its pixels when the browser's graphics process dies, so each must know how to paint itself again.
import { h } from "../dom.js";

/** @import { Palette } from "./palette.js" */
/** @import { Pen } from "./shapes.js" */

/** @type {WeakMap<Palette, Map<string, HTMLCanvasElement>>} */
let sprites = new WeakMap();
/** @type {WeakMap<HTMLCanvasElement, () => void>} */
const repainters = new WeakMap();

/**
 * Wipes a canvas, and gives the pen to paint it with.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width in canvas pixels
 * @param {number} [height]
 */
export function freshPen(canvas, width, height = width) {
  Object.assign(canvas, { width, height });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  return Object.assign(pen, { lineCap: "round", lineJoin: "round" });
}

/**
 * A picture that is painted once and copied often. Ask for it again each time, as it may have been lost.
 * @param {Palette} palette
 * @param {string} name tells it from the palette's other sprites of that width
 * @param {number} width in canvas pixels
 * @param {(pen: Pen) => void} paint
 */
export function sprite(palette, name, width, paint) {
  const known = sprites.get(palette) ?? new Map();
  sprites.set(palette, known);
  const key = `${name} ${width}`;
  if (!known.has(key)) {
    const pen = freshPen(h("canvas"), width);
    paint(pen);
    known.set(key, pen.canvas);
  }
  return /** @type {HTMLCanvasElement} */ (known.get(key));
}

/**
 * A copy that costs nothing to leave on the screen, and shows within a moment. Without a graphics card, Chromium copies
 * every visible 2D canvas each time that anything in the page changes, but a bitmap only once.
 * @param {HTMLCanvasElement} source
 * @param {() => void} [shown]
 */
export function stillCopy(source, shown) {
  const copy = h("canvas", { width: source.width, height: source.height });
  createImageBitmap(source)
    .then((bitmap) => copy.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap))
    // With no memory for a bitmap, a 2D canvas shows the same.
    .catch(() => copy.getContext("2d")?.drawImage(source, 0, 0))
    .then(shown);
  return copy;
}

/** @param {HTMLCanvasElement[]} canvases */
function paintAgain(canvases) {
  sprites = new WeakMap();
  for (const canvas of canvases) repainters.get(canvas)?.();
}

/**
 * Runs `paint` now, and again whenever the canvas has lost its pixels. A later call takes this one's place.
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} paint
 */
export function keepPainted(canvas, paint) {
  if (!repainters.has(canvas)) canvas.addEventListener("contextrestored", () => paintAgain([canvas]));
  repainters.set(canvas, paint);
  paint();
  return canvas;
}

/**
 * Safari tells no canvas of its loss. Its graphics process is ended in the background, so all are painted on return.
 * @param {() => ParentNode} root
 * @param {AbortSignal} signal
 */
export function repaintOnReturn(root, signal) {
  const returned = () => document.hidden || paintAgain([...root().querySelectorAll("canvas")]);
  document.addEventListener("visibilitychange", returned, { signal });
}
