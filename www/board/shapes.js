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
function outlined(pen, palette, color = palette.signal) {
  stroke(pen, palette.dark, 0.04);
  fill(pen, color);
}

/**
 * Strokes the present path in the signal color, inside a dark outline.
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {number} width
 */
function signalStroke(pen, palette, width) {
  stroke(pen, palette.dark, width + 0.04);
  stroke(pen, palette.signal, width);
}

/**
 * A legal move: a small dot in the mover's color.
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {boolean} dark
 */
export function dot(pen, palette, dark) {
  circle(pen, 0.1);
  fill(pen, dark ? palette.dark : palette.light);
}

/**
 * @param {Pen} pen
 * @param {number} corners
 * @param {(corner: number) => number} radius
 */
function polygon(pen, corners, radius) {
  pen.beginPath();
  for (let corner = 0; corner < corners; corner += 1) {
    const angle = (2 * Math.PI * corner) / corners;
    pen.lineTo(Math.sin(angle) * radius(corner), -Math.cos(angle) * radius(corner));
  }
  pen.closePath();
}

/**
 * Each sign has a shape of its own.
 * @satisfies {Record<string, (pen: Pen, palette: Palette) => void>}
 */
export const SIGNS = {
  last(pen, palette) {
    polygon(pen, 4, () => 0.12);
    outlined(pen, palette);
  },
  previews(pen, palette) {
    circle(pen, 0.35);
    pen.setLineDash([0.07, 0.15]);
    signalStroke(pen, palette, 0.06);
    pen.setLineDash([]);
  },
  stars(pen, palette) {
    polygon(pen, 10, (corner) => (corner % 2 ? 0.16 : 0.36));
    outlined(pen, palette);
  },
  marks(pen, palette) {
    pen.beginPath();
    for (const side of [-0.2, 0.2]) {
      pen.moveTo(side, -0.2);
      pen.lineTo(-side, 0.2);
    }
    signalStroke(pen, palette, 0.07);
  },
  boxes(pen, palette) {
    pen.beginPath();
    pen.rect(-0.45, -0.45, 0.9, 0.9);
    signalStroke(pen, palette, 0.05);
  },
};

/**
 * @param {Pen} pen
 * @param {number} number
 * @param {string} color
 */
function numeral(pen, number, color) {
  pen.save();
  // Browsers round very small font sizes, so the text is drawn large and scaled down.
  pen.scale(0.01, 0.01);
  Object.assign(pen, { font: "700 40px system-ui, sans-serif", textAlign: "center", fillStyle: color });
  pen.fillText(String(number), 0, 14);
  pen.restore();
}

/**
 * A candidate move: a numbered tile.
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {number} number
 */
export function tile(pen, palette, number) {
  pen.beginPath();
  pen.rect(-0.26, -0.26, 0.52, 0.52);
  outlined(pen, palette);
  numeral(pen, number, palette.dark);
}

/**
 * A move still to come: a small numbered disc.
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {number} number
 * @param {boolean} dark
 */
export function nextMove(pen, palette, number, dark) {
  circle(pen, 0.28);
  outlined(pen, palette, dark ? palette.dark : palette.light);
  numeral(pen, number, dark ? palette.light : palette.dark);
}

/**
 * An enclosed line, between the centers of two squares.
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {[x: number, y: number, across: number, down: number]} line where it starts, and how far it goes
 */
export function arrow(pen, palette, [x, y, across, down]) {
  const length = Math.hypot(across, down);
  pen.save();
  pen.translate(x, y);
  pen.rotate(Math.atan2(down, across));
  pen.beginPath();
  pen.moveTo(0.2, 0);
  pen.lineTo(length, 0);
  pen.moveTo(length - 0.16, -0.13);
  pen.lineTo(length, 0);
  pen.lineTo(length - 0.16, 0.13);
  signalStroke(pen, palette, 0.055);
  pen.restore();
}
