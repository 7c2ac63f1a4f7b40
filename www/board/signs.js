// The signs that help, advice and sketches put on the board. A plain game needs none, so they load on demand.
import { offset, SQUARES } from "./geometry.js";
import { circle, fill, outlined, polygon, stroke } from "./shapes.js";

/** @import { Palette } from "./palette.js" */
/** @import { Pen } from "./shapes.js" */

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
 * An enclosed line, between the centers of two squares.
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {[x: number, y: number, across: number, down: number]} line where it starts, and how far it goes
 */
function arrow(pen, palette, [x, y, across, down]) {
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

const SIGN_NAMES = /** @type {(keyof typeof SIGNS)[]} */ (Object.keys(SIGNS));

/** @type {import("./painter.js").Signs} */
export function addSigns(scene, add) {
  for (const name of SIGN_NAMES) for (const square of scene[name] ?? []) add(square, name, SIGNS[name]);
  scene.candidates?.forEach((square, index) => {
    add(square, `tile${index}`, (pen, palette) => tile(pen, palette, index + 1));
  });
  scene.nextMoves?.forEach(({ square, player }, index) => {
    add(square, player + index, (pen, palette) => nextMove(pen, palette, index + 1, player === "dark"));
  });
  for (const value of scene.values ?? []) {
    add(value.square, JSON.stringify(value), (pen, palette) => plate(pen, palette, value));
  }
  for (const { from, to } of scene.lines ?? []) {
    const [across, down] = offset(SQUARES.indexOf(from), SQUARES.indexOf(to));
    SQUARES.forEach((square, index) => {
      const [x, y] = offset(index, SQUARES.indexOf(from));
      // Each square draws its own piece. A diagonal also clips the corners of the squares beside it.
      const between = x * (x + across) <= 0 && y * (y + down) <= 0;
      if (between && Math.abs(x * down - y * across) < Math.hypot(across, down)) {
        add(square, from + to, (pen, palette) => arrow(pen, palette, [x, y, across, down]));
      }
    });
  }
}
