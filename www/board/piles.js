// The ending: the discs leave the board for two piles, and the taller one says who won.
import { h, setAttribute } from "../dom.js";
import { freshPen } from "./canvas.js";
import { discSprite, radiusOf } from "./disc.js";
import { placeOf, squaresOf } from "./geometry.js";
import { paintGround } from "./ground.js";
import { fade, fill, stroke } from "./shapes.js";
import { FLIGHT_MS, stacking } from "./stacking.js";

/** @import { Look, Scene } from "./painter.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Pen } from "./shapes.js" */

// Lengths are shares of the felt's side.
const PILES = [
  { cell: "X", middle: 0.29 },
  { cell: "O", middle: 0.71 },
];
const FLOOR = 0.91;
const HIGHEST = 0.68;
const RADIUS = 0.135;
const THICKEST = 0.04;
/** A disc on a pile is seen from the side: its face is this much of a circle's height. */
const TILT = 0.27;
const FADE_MS = 300;

/** @type {(from: number, to: number, share: number) => number} */
const between = (from, to, share) => from + (to - from) * share;

/**
 * The edge of a disc whose face is at the origin, with a radius of 1.
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {boolean} dark
 * @param {number} tilt
 * @param {number} thickness
 */
function edge(pen, palette, dark, tilt, thickness) {
  pen.beginPath();
  pen.ellipse(0, thickness, 1, tilt, 0, 0, Math.PI);
  pen.ellipse(0, 0, 1, tilt, 0, Math.PI, 0);
  pen.closePath();
  fill(pen, dark ? palette.dark : palette.light);
  const sheen = dark ? ["#fff1", "#fff3", "#fff0", "#0006"] : ["#6b4a1a22", "#fff8", "#6b4a1a11", "#6b4a1a55"];
  if (!palette.flat) fill(pen, fade(pen.createLinearGradient(-1, 0, 1, 0), ...sheen));
  stroke(pen, dark ? "#ffffff55" : "#33240b99", 0.014);
}

/**
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {number} count
 * @param {[x: number, y: number]} foot
 */
function numeral(pen, palette, count, foot) {
  pen.save();
  pen.translate(...foot);
  // Browsers round very small font sizes, so the text is drawn large and scaled down.
  pen.scale(0.001, 0.001);
  const font = "700 115px system-ui, sans-serif";
  Object.assign(pen, { font, textAlign: "center", fillStyle: palette.light, strokeStyle: palette.dark, lineWidth: 12 });
  pen.strokeText(String(count), 0, 0);
  pen.fillText(String(count), 0, 0);
  pen.restore();
}

/**
 * Each disc, as it is at a moment. Those low on the board leave first, and so make room for the piles.
 * @param {string} cells
 * @param {number} size
 * @param {number} elapsed
 */
function flights(cells, size, elapsed) {
  const { paceMs } = stacking(cells);
  return PILES.flatMap(({ cell, middle }) =>
    squaresOf(size)
      .filter((_square, index) => cells[index] === cell)
      .reverse()
      .map((square, level) => {
        const time = Math.min(Math.max((elapsed - level * paceMs) / FLIGHT_MS, 0), 1);
        return { square, dark: cell === "X", middle, level, share: (1 - Math.cos(Math.PI * time)) / 2 };
      }),
  );
}

/**
 * @param {Pen} pen with the felt's side as its unit
 * @param {string} cells
 * @param {Look} look
 * @param {number} elapsed
 */
function paintPiles(pen, cells, { geometry: { size }, palette, cellPixels, largeDiscs }, elapsed) {
  const thickness = Math.min(HIGHEST / stacking(cells).tallest, THICKEST);
  const discs = flights(cells, size, elapsed);
  const ownRadius = radiusOf(largeDiscs);
  const piledPixels = Math.round((cellPixels * size * RADIUS) / ownRadius);
  // Those that have yet to leave lie under all the others.
  discs.sort((one, other) => Math.sign(one.share) - Math.sign(other.share));
  for (const { square, dark, middle, level, share } of discs) {
    const [column, row] = placeOf(square);
    const radius = between(ownRadius / size, RADIUS, share);
    const tilt = between(1, TILT, share);
    pen.save();
    pen.translate(
      between((column + 0.5) / size, middle, share),
      between((row + 0.5) / size, FLOOR - (level + 1) * thickness, share),
    );
    pen.scale(radius, radius);
    if (share > 0) edge(pen, palette, dark, tilt, (share * thickness) / radius);
    pen.scale(1 / ownRadius, tilt / ownRadius);
    const isCovered = discs.some((above) => above.dark === dark && above.level > level && above.share === 1);
    const face = discSprite(palette, share > 0 ? piledPixels : cellPixels, dark, largeDiscs);
    if (!isCovered) pen.drawImage(face, -0.5, -0.5, 1, 1);
    pen.restore();
  }
  if (elapsed < FLIGHT_MS) return;
  for (const { middle } of PILES) {
    const count = discs.filter((each) => each.middle === middle && each.share === 1).length;
    numeral(pen, palette, count, [middle, FLOOR - count * thickness - RADIUS * TILT - 0.03]);
  }
}

/** Bare felt and the piles, which take the place of all that lies on a board. */
export class Piles {
  #ground = h("canvas");
  #discs = h("canvas", { class: "piles" });
  #drawing;
  #timer = 0;
  #frame = 0;

  /**
   * @param {HTMLElement} drawing
   * @param {AbortSignal} signal
   */
  constructor(drawing, signal) {
    this.#drawing = drawing;
    signal.addEventListener("abort", () => this.#clear());
  }

  /**
   * @param {Scene} scene
   * @param {Look} look
   */
  show({ cells, piles }, look) {
    this.#clear();
    if (!piles) return;
    const wait = piles.from - performance.now();
    if (wait > 0) this.#timer = window.setTimeout(() => this.#begin(cells, look, piles.from), wait);
    else this.#begin(cells, look, piles.from);
  }

  /**
   * @param {string} cells
   * @param {Look} look
   * @param {number} from
   */
  #begin(cells, look, from) {
    const { geometry, palette, cellPixels } = look;
    const width = Math.round((geometry.width * cellPixels) / geometry.cell);
    const side = geometry.size * cellPixels;
    paintGround(freshPen(this.#ground, width), geometry, palette, true);
    const pen = freshPen(this.#discs, width);
    const paint = () => {
      const elapsed = performance.now() - from;
      pen.resetTransform();
      pen.clearRect(0, 0, width, width);
      pen.setTransform(side, 0, 0, side, (width - side) / 2, (width - side) / 2);
      paintPiles(pen, cells, look, elapsed);
      this.#ground.style.opacity = String(Math.min(elapsed / FADE_MS, 1));
      if (elapsed <= stacking(cells).durationMs) this.#frame = requestAnimationFrame(paint);
    };
    paint();
    this.#drawing.append(this.#ground, this.#discs);
    setAttribute(this.#drawing, "data-piled", true);
  }

  #clear() {
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frame);
    setAttribute(this.#drawing, "data-piled", false);
    for (const canvas of [this.#ground, this.#discs]) {
      canvas.remove();
      canvas.width = 0;
    }
  }
}
