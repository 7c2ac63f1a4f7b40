// Every shape is drawn in a square of side 1 whose center is the origin.

/** @import { Palette } from "./palette.js" */
/** @typedef {CanvasRenderingContext2D} Pen */

/**
 * @param {Pen} pen
 * @param {number} radius
 * @param {number} [y]
 */
function circle(pen, radius, y = 0) {
  pen.moveTo(radius, y);
  pen.arc(0, y, radius, 0, 2 * Math.PI);
}

/**
 * Fills the present path inside an outline, so that it shows on any ground.
 * @param {Pen} pen
 * @param {string} fill
 * @param {string} outline
 * @param {number} width
 */
function outlined(pen, fill, outline, width) {
  pen.strokeStyle = outline;
  pen.lineWidth = width;
  pen.stroke();
  pen.fillStyle = fill;
  pen.fill("evenodd");
}

/**
 * Strokes the present path in the signal color, inside a dark outline.
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {number} width
 */
function signalStroke(pen, palette, width) {
  pen.strokeStyle = palette.dark;
  pen.lineWidth = width + 0.05;
  pen.stroke();
  pen.strokeStyle = palette.signal;
  pen.lineWidth = width;
  pen.stroke();
}

/**
 * Dark is a solid disc and light is an open ring.
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {boolean} dark
 * @param {boolean} [large]
 */
export function disc(pen, palette, dark, large) {
  const radius = large ? 0.455 : 0.39;
  /** @param {number} y */
  const trace = (y) => {
    pen.beginPath();
    circle(pen, radius, y);
    if (!dark) circle(pen, radius * 0.47, y);
  };
  trace(0.03);
  pen.fillStyle = "rgb(0 0 0 / 28%)";
  pen.fill("evenodd");
  trace(0);
  outlined(pen, dark ? palette.dark : palette.light, palette.dark, dark ? 0.02 : 0.045);
  pen.beginPath();
  pen.arc(0, 0, radius * 0.8, 3.5, 4.9);
  pen.strokeStyle = dark ? "rgb(255 255 255 / 20%)" : "rgb(255 255 255 / 85%)";
  pen.lineWidth = 0.035;
  pen.stroke();
}

/**
 * A legal move: a small dot in the mover's color.
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {boolean} dark
 */
export function dot(pen, palette, dark) {
  pen.beginPath();
  circle(pen, 0.09);
  outlined(pen, dark ? palette.dark : palette.light, palette.dark, 0.035);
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
    polygon(pen, 4, () => 0.15);
    outlined(pen, palette.signal, palette.dark, 0.045);
  },
  previews(pen, palette) {
    pen.beginPath();
    circle(pen, 0.35);
    pen.setLineDash([0.07, 0.15]);
    signalStroke(pen, palette, 0.06);
  },
  stars(pen, palette) {
    polygon(pen, 10, (corner) => (corner % 2 ? 0.16 : 0.36));
    outlined(pen, palette.signal, palette.dark, 0.06);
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
    pen.rect(-0.43, -0.43, 0.86, 0.86);
    signalStroke(pen, palette, 0.05);
  },
};

/**
 * A candidate move: a numbered tile.
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {number} number
 */
export function tile(pen, palette, number) {
  pen.beginPath();
  pen.rect(-0.26, -0.26, 0.52, 0.52);
  outlined(pen, palette.signal, palette.dark, 0.06);
  // Browsers round very small font sizes, so the text is drawn large and scaled down.
  pen.scale(0.01, 0.01);
  pen.font = "700 40px system-ui, sans-serif";
  pen.fillStyle = palette.dark;
  pen.fillText(String(number), 0, 3);
}

/**
 * An enclosed line: from the origin to the center of the square `across` and `down` from it.
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {number} across
 * @param {number} down
 */
export function arrow(pen, palette, across, down) {
  const length = Math.hypot(across, down);
  pen.rotate(Math.atan2(down, across));
  pen.beginPath();
  pen.moveTo(0.2, 0);
  pen.lineTo(length, 0);
  pen.moveTo(length - 0.16, -0.13);
  pen.lineTo(length, 0);
  pen.lineTo(length - 0.16, 0.13);
  signalStroke(pen, palette, 0.055);
}
