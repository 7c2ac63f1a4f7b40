// A disc, drawn in a square of side 1 whose center is the origin. The light falls from the top left.
import { h } from "../dom.js";
import { circle, fade, fill, stroke } from "./shapes.js";

/** @import { Palette } from "./palette.js" */
/** @import { Pen } from "./shapes.js" */

/** In radii, as are the other lengths of a disc. */
const THICKNESS = 0.3;

/** @param {boolean} [large] */
const radiusOf = (large) => (large ? 0.455 : 0.415);

/**
 * Dark is plain, and light has a ring cut into it. In a flat palette the ring is open.
 * @param {Pen} pen scaled to a radius of 1
 * @param {Palette} palette
 * @param {boolean} dark
 */
function face(pen, palette, dark) {
  if (palette.flat && !dark) {
    circle(pen, 0.72);
    stroke(pen, palette.dark, 0.62);
    stroke(pen, palette.light, 0.48);
    return;
  }
  circle(pen, 1);
  fill(pen, dark ? palette.dark : palette.light);
  if (palette.flat) return;
  // The rounded rim catches the light on one side, and the flat top has a duller sheen.
  const slope = () => pen.createLinearGradient(-0.5, -0.85, 0.5, 0.85);
  fill(pen, dark ? fade(slope(), "#ffffff4d", "#ffffff08", "#000a") : fade(slope(), "#fff", "#e0cfa866", "#6b4a1a66"));
  circle(pen, 0.89);
  fill(pen, dark ? palette.dark : palette.light);
  fill(pen, dark ? fade(slope(), "#ffffff2b", "#ffffff0a", "#fff0") : fade(slope(), "#fffa", "#fff3", "#b0905022"));
  if (dark) return;
  circle(pen, 0.52, 0.04);
  stroke(pen, "#fff", 0.07);
  circle(pen, 0.52);
  stroke(pen, "#33240ba0", 0.065);
}

/** Copying a finished disc is several times quicker than shading one. @type {WeakMap<Palette, Map<string, HTMLCanvasElement>>} */
const sprites = new WeakMap();

/**
 * A disc with its shadow, on a canvas as large as the pen's squares.
 * @param {Pen} target
 * @param {Palette} palette
 * @param {boolean} dark
 * @param {boolean} [large]
 */
function spriteFor(target, palette, dark, large) {
  const side = Math.round(target.getTransform().a);
  const key = `${side}${dark}${large}`;
  const known = sprites.get(palette) ?? new Map();
  sprites.set(palette, known);
  if (!known.has(key)) {
    const pen = /** @type {Pen} */ (h("canvas", { width: side, height: side }).getContext("2d"));
    const radius = side * radiusOf(large);
    pen.setTransform(radius, 0, 0, radius, side / 2, side / 2);
    const drop = large ? 0.03 : 0.09;
    circle(pen, 1.1, drop);
    if (!palette.flat)
      fill(pen, fade(pen.createRadialGradient(0, drop, 0.86, 0, drop, 1.1), "#000a", "#0004", "#0000"));
    face(pen, palette, dark);
    known.set(key, pen.canvas);
  }
  return known.get(key);
}

/**
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {boolean} dark
 * @param {boolean} [large]
 */
export function disc(pen, palette, dark, large) {
  pen.drawImage(spriteFor(pen, palette, dark, large), -0.5, -0.5, 1, 1);
}

/**
 * A disc in the air: it rises, shows its two-colored edge, and lands on its other face.
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {boolean} dark the face that will be up
 * @param {boolean | undefined} large
 * @param {import("./flips.js").Turn} turn
 */
export function turningDisc(pen, palette, dark, large, { progress, heading }) {
  const angle = (Math.PI * (1 - Math.cos(Math.PI * progress))) / 2;
  const [height, width] = [Math.sin(angle), Math.abs(Math.cos(angle))];
  const landing = angle > Math.PI / 2;
  const darkUp = dark === landing;
  const sprite = spriteFor(pen, palette, darkUp, large);
  const radius = radiusOf(large) + height * (0.48 - radiusOf(large));
  const rim = ((landing ? -1 : 1) * height * THICKNESS) / 2;
  pen.save();
  pen.rotate(heading);
  pen.scale(radius, radius);
  // The edge has two halves: the hidden face's color, then the color of the one that shows.
  for (const half of palette.flat ? [] : [-1, 0]) {
    pen.beginPath();
    pen.ellipse(rim * half, 0, width, 1, 0, 0, 2 * Math.PI);
    fill(pen, darkUp === (half === 0) ? palette.dark : palette.light);
    pen.fillRect(rim * half, -1, rim, 2);
  }
  pen.transform(width / radiusOf(large), 0, 0, 1 / radiusOf(large), rim, 0);
  pen.rotate(-heading);
  pen.drawImage(sprite, -0.5, -0.5, 1, 1);
  pen.restore();
}
