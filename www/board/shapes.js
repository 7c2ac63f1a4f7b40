// Every shape is drawn in a square of side 1 whose center is the origin.

/** @import { Palette } from "./palette.js" */
/** @typedef {CanvasRenderingContext2D} Pen */

/**
 * Begins a path with a circle.
 * @param {Pen} pen
 * @param {number} radius
 * @param {number} [y]
 */
export function circle(pen, radius, y = 0) {
  pen.beginPath();
  pen.arc(0, y, radius, 0, 2 * Math.PI);
}

/**
 * @param {Pen} pen
 * @param {string | CanvasGradient} style
 */
export function fill(pen, style) {
  pen.fillStyle = style;
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {string} style
 * @param {number} width
 */
export function stroke(pen, style, width) {
  pen.strokeStyle = style;
  pen.lineWidth = width;
  pen.stroke();
}

/**
 * Spreads colors evenly over a gradient. They are black and white veils, so they suit any palette.
 * @param {CanvasGradient} gradient
 * @param {string[]} colors
 */
export function fade(gradient, ...colors) {
  colors.forEach((color, index) => {
    gradient.addColorStop(index / (colors.length - 1), color);
  });
  return gradient;
}

/**
 * Fills the present path inside a dark outline, so that it shows on any ground.
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {string} [color]
 */
export function outlined(pen, palette, color = palette.signal) {
  stroke(pen, palette.dark, 0.04);
  fill(pen, color);
}

/**
 * @param {Pen} pen
 * @param {number} corners
 * @param {(corner: number) => number} radius
 */
export function polygon(pen, corners, radius) {
  pen.beginPath();
  for (let corner = 0; corner < corners; corner += 1) {
    const angle = (2 * Math.PI * corner) / corners;
    pen.lineTo(Math.sin(angle) * radius(corner), -Math.cos(angle) * radius(corner));
  }
  pen.closePath();
}
