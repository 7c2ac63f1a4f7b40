import { COLUMNS, SQUARES } from "./geometry.js";
import { arrow, disc, dot, SIGNS, tile } from "./shapes.js";

/** @import { Geometry } from "./geometry.js" */
/** @import { Palette } from "./palette.js" */

/**
 * @typedef {object} Scene what to draw; squares go by name
 * @property {string} cells 64 of `X`, `O` and `-`
 * @property {string[]} [dots] legal moves
 * @property {boolean} [darkToMove] the color of the dots
 * @property {string[]} [last] the last move
 * @property {string[]} [previews]
 * @property {string[]} [stars] advice
 * @property {string[]} [marks]
 * @property {string[]} [boxes] squares to look at
 * @property {string[]} [candidates] numbered in order
 * @property {{ from: string, to: string }[]} [lines]
 * @property {boolean} [largeDiscs]
 */

const SIGN_NAMES = /** @type {(keyof typeof SIGNS)[]} */ (Object.keys(SIGNS));

/** Draws scenes on a canvas. It repaints only the squares that changed, and knows no rules. */
export class Painter {
  #pen;
  #geometry;
  #palette;
  #ratio;
  /** What each square looks like now. @type {string[]} */
  #painted = [];
  #hadLines = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Geometry} geometry
   * @param {Palette} palette
   * @param {number} [ratio] canvas pixels to one CSS pixel
   */
  constructor(canvas, geometry, palette, ratio = devicePixelRatio) {
    canvas.width = Math.round(geometry.size * ratio);
    canvas.height = canvas.width;
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#geometry = geometry;
    this.#palette = palette;
    this.#ratio = canvas.width / geometry.size;
    Object.assign(this.#pen, { textAlign: "center", textBaseline: "middle", lineCap: "round", lineJoin: "round" });
    this.#paintFrame();
  }

  /**
   * @param {Scene} scene
   * @param {Map<number, number>} [turning] how far each turning disc has come, from 0 to 1
   */
  paint(scene, turning) {
    const lines = scene.lines ?? [];
    if (this.#hadLines || lines.length > 0) this.#painted = [];
    this.#hadLines = lines.length > 0;
    SQUARES.forEach((square, index) => {
      this.#paintSquare(scene, square, index, turning?.get(index) ?? 1);
    });
    for (const line of lines) {
      const [from, to] = [SQUARES.indexOf(line.from), SQUARES.indexOf(line.to)];
      this.#inSquare(from, () => arrow(this.#pen, this.#palette, (to % 8) - (from % 8), (to >> 3) - (from >> 3)));
    }
  }

  /**
   * Where a grid line falls, in whole canvas pixels, so that it is sharp at any ratio.
   * @param {number} line from 0 to 8
   */
  #edge(line) {
    return Math.round((this.#geometry.frame + line * this.#geometry.cell) * this.#ratio);
  }

  get #lineWidth() {
    return Math.max(1, Math.round((this.#geometry.cell * this.#ratio) / 96));
  }

  #paintFrame() {
    const pen = this.#pen;
    const { width } = pen.canvas;
    const frame = this.#edge(0);
    pen.fillStyle = this.#palette.frame;
    pen.fillRect(0, 0, width, width);
    pen.fillStyle = this.#palette.grid;
    const start = frame - this.#lineWidth;
    const span = this.#edge(8) + this.#lineWidth - start;
    pen.fillRect(start, start, span, span);
    pen.fillStyle = this.#palette.label;
    pen.font = `700 ${frame * 0.68}px system-ui, sans-serif`;
    for (let line = 0; line < 8; line += 1) {
      const middle = (this.#edge(line) + this.#edge(line + 1)) / 2;
      for (const side of [frame / 2, width - frame / 2]) {
        pen.fillText(COLUMNS.charAt(line), middle, side + frame * 0.04);
        pen.fillText(String(line + 1), side, middle);
      }
    }
  }

  /**
   * @param {number} index
   * @param {() => void} draw
   */
  #inSquare(index, draw) {
    const [column, row] = [index % 8, index >> 3];
    const side = this.#geometry.cell * this.#ratio;
    const [x, y] = [this.#edge(column) + this.#edge(column + 1), this.#edge(row) + this.#edge(row + 1)];
    this.#pen.save();
    this.#pen.setTransform(side, 0, 0, side, x / 2, y / 2);
    draw();
    this.#pen.restore();
  }

  /**
   * @param {Scene} scene
   * @param {string} square
   * @param {number} index
   * @param {number} turned
   */
  #paintSquare(scene, square, index, turned) {
    const [pen, palette] = [this.#pen, this.#palette];
    const cell = scene.cells[index];
    const signs = SIGN_NAMES.filter((name) => scene[name]?.includes(square));
    const number = (scene.candidates ?? []).indexOf(square) + 1;
    const dotted = scene.dots?.includes(square) && !signs.includes("previews");
    const look = `${cell}${turned}${signs}${number}${dotted}${dotted && scene.darkToMove}${scene.largeDiscs}`;
    if (this.#painted[index] === look) return;
    this.#painted[index] = look;

    const [left, top] = [this.#edge(index % 8), this.#edge(index >> 3)];
    const [width, height] = [this.#edge((index % 8) + 1) - left, this.#edge((index >> 3) + 1) - top];
    const inset = this.#lineWidth;
    pen.fillStyle = palette.grid;
    pen.fillRect(left, top, width, height);
    pen.fillStyle = palette.felt;
    pen.fillRect(left + inset, top + inset, width - 2 * inset, height - 2 * inset);

    if (cell !== "-") {
      this.#inSquare(index, () => {
        pen.scale(Math.max(Math.abs(Math.cos(turned * Math.PI)), 0.06), 1);
        const newFaceUp = turned >= 0.5;
        disc(pen, palette, (cell === "X") === newFaceUp, scene.largeDiscs);
      });
    }
    if (dotted) this.#inSquare(index, () => dot(pen, palette, scene.darkToMove === true));
    for (const name of signs) this.#inSquare(index, () => SIGNS[name](pen, palette));
    if (number) this.#inSquare(index, () => tile(pen, palette, number));
  }
}
