// The signs that help, advice and sketches put on the board. A plain game needs none, so they load on demand.
import { offset, placeOf } from "./geometry.js";
import { onSquare } from "./painter.js";
import { circle, fill, outlined, polygon, stroke } from "./shapes.js";

/** @import { Scene } from "./painter.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Pen } from "./shapes.js" */

/** A hand that points up, about 100 units long, with its fingertip at the origin. */
const HAND =
  "M-10 10a10 10 0 0 1 20 0V40a9 9 0 0 1 18 1V45a9 9 0 0 1 18 1V51a8 8 0 0 1 16 1V72q0 32-30 32H18q-14 0-23-11L-31 64a9 9 0 0 1 13-12L-10 60Z";
const FINGERS = "M10 40V56M28 45V58M46 51V60";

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
 * Each sign has a shape of its own.
 * @satisfies {Record<string, (pen: Pen, palette: Palette) => void>}
 */
const SIGNS = {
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
 * @param {number | string} number
 * @param {string} color
 */
function numeral(pen, number, color) {
  pen.save();
  // Browsers round very small font sizes, so the text is drawn large and scaled down.
  pen.scale(0.01, 0.01);
  Object.assign(pen, { font: "700 40px system-ui, sans-serif", textAlign: "center", fillStyle: color });
  pen.fillText(String(number), 0, 14, 64);
  pen.restore();
}

/**
 * A candidate move: a numbered tile.
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {number} number
 */
function tile(pen, palette, number) {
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
function nextMove(pen, palette, number, dark) {
  circle(pen, 0.28);
  outlined(pen, palette, dark ? palette.dark : palette.light);
  numeral(pen, number, dark ? palette.light : palette.dark);
}

/**
 * What a move is worth: on a round plate while it is an estimate, and on a square one once it is exact.
 * The best move's plate is bright, and bears a star.
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {import("./painter.js").Value} value
 */
function plate(pen, palette, { text, exact, best }) {
  pen.beginPath();
  if (exact) pen.rect(-0.36, -0.27, 0.72, 0.54);
  else for (const side of [1, -1]) pen.arc(side * 0.15, 0, 0.24, (-side * Math.PI) / 2, (side * Math.PI) / 2);
  pen.closePath();
  if (best || exact) outlined(pen, palette, best ? palette.signal : palette.light);
  else fill(pen, "rgb(0 0 0 / 42%)");
  numeral(pen, text, best || exact ? palette.dark : "#fff");
  if (!best) return;
  pen.save();
  pen.translate(0, -0.32);
  polygon(pen, 10, (corner) => (corner % 2 ? 0.055 : 0.125));
  outlined(pen, palette);
  pen.restore();
}

/**
 * An enclosed line, from the center of a square.
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {[across: number, down: number]} way
 */
function arrow(pen, palette, [across, down]) {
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

/**
 * A hand whose fingertip is just beside the origin. It comes from the lower right, unless the board ends there.
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {string} square
 * @param {number} size
 */
export function hand(pen, palette, square, size) {
  const [column, row] = placeOf(square);
  pen.scale(column < size - 1 ? 0.0085 : -0.0085, row < size - 1 ? 0.0085 : -0.0085);
  pen.rotate(-0.45);
  pen.translate(0, 10);
  const outline = new Path2D(HAND);
  Object.assign(pen, { fillStyle: palette.signal, strokeStyle: palette.dark, lineWidth: 4 });
  pen.fill(outline);
  pen.stroke(outline);
  pen.stroke(new Path2D(FINGERS));
}

const SIGN_NAMES = /** @type {(keyof typeof SIGNS)[]} */ (Object.keys(SIGNS));

/**
 * The signs of a scene that stand still, or nothing if it has none.
 * @param {Scene} scene
 */
export function signsOf(scene) {
  const names = /** @type {const} */ ([...SIGN_NAMES, "candidates", "nextMoves", "values", "lines"]);
  return names.some((name) => scene[name]?.length) ? names.map((name) => scene[name]) : undefined;
}

/**
 * @param {Pen} pen measuring in squares
 * @param {Palette} palette
 * @param {Scene} scene
 */
export function paintSigns(pen, palette, scene) {
  for (const name of SIGN_NAMES) {
    for (const square of scene[name] ?? []) onSquare(pen, square, () => SIGNS[name](pen, palette));
  }
  scene.candidates?.forEach((square, index) => {
    onSquare(pen, square, () => tile(pen, palette, index + 1));
  });
  scene.nextMoves?.forEach(({ square, player }, index) => {
    onSquare(pen, square, () => nextMove(pen, palette, index + 1, player === "dark"));
  });
  for (const value of scene.values ?? []) onSquare(pen, value.square, () => plate(pen, palette, value));
  for (const { from, to } of scene.lines ?? []) onSquare(pen, from, () => arrow(pen, palette, offset(from, to)));
}
