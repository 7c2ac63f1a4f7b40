// A disc, drawn in a square of side 1 whose center is the origin. The light falls from the top left.
import { sprite } from "./canvas.js";
import { circle, fade, fill, stroke } from "./shapes.js";

/** @import { Palette } from "./palette.js" */
/** @import { Pen } from "./shapes.js" */

/** In squares. @param {boolean} [large] */
export const radiusOf = (large) => (large ? 0.455 : 0.415);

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

/**
 * A disc with its shadow, filling a square. Copying this is several times quicker than shading a disc.
 * @param {Palette} palette
 * @param {number} side in canvas pixels
 * @param {boolean} dark
 * @param {boolean} [large]
 */
export const discSprite = (palette, side, dark, large = false) =>
  sprite(palette, `disc ${dark} ${large}`, side, (pen) => {
    const radius = side * radiusOf(large);
    pen.setTransform(radius, 0, 0, radius, side / 2, side / 2);
    const drop = large ? 0.03 : 0.09;
    circle(pen, 1.1, drop);
    const shadow = fade(pen.createRadialGradient(0, drop, 0.86, 0, drop, 1.1), "#000a", "#0004", "#0000");
    if (!palette.flat) fill(pen, shadow);
    face(pen, palette, dark);
  });

/**
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {boolean} dark
 * @param {boolean} [large]
 */
export function disc(pen, palette, dark, large) {
  pen.drawImage(discSprite(palette, Math.round(pen.getTransform().a), dark, large), -0.5, -0.5, 1, 1);
}
