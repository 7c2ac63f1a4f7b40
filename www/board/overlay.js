import { h } from "../dom.js";
import { freshPen } from "./canvas.js";
import { offset } from "./geometry.js";
import { enclosedLines } from "./move.js";
import { inSquares } from "./painter.js";
import { Piles } from "./piles.js";
import { hand, paintSigns, signsOf } from "./signs.js";
import { place, token } from "./token.js";

/** @import { Move } from "./move.js" */
/** @import { Look, Scene } from "./painter.js" */

/** @param {{ from: string, to: string }} line */
function litLine({ from, to }) {
  const [across, down] = offset(from, to);
  const line = place(h("i", { class: "lit-line" }), from);
  line.style.setProperty("--length", String(Math.hypot(across, down)));
  line.style.setProperty("--heading", `${Math.atan2(down, across)}rad`);
  return line;
}

/** All that a plain game can do without, and so loads on demand: signs, hands, lit lines and the piles. */
export class Overlay {
  #under = h("div", { class: "on-felt" });
  #signs = h("canvas", { class: "all-squares" });
  #over = h("div", { class: "on-felt" });
  #hands = h("div", { class: "on-felt hands" });
  #piles;
  /** @type {Look | undefined} */
  #look;
  /** What each layer shows, so that it is painted only when that changes. @type {Map<string, string>} */
  #shown = new Map();

  /**
   * @param {HTMLElement} drawing with the pieces in it
   * @param {AbortSignal} signal
   */
  constructor(drawing, signal) {
    drawing.querySelector(".pieces")?.before(this.#under);
    drawing.append(this.#over, this.#hands);
    this.#piles = new Piles(drawing, signal);
  }

  /**
   * @param {Scene} scene
   * @param {Look} look
   * @param {Move} [move] that led to its position
   */
  show(scene, look, move) {
    if (look !== this.#look) this.#shown.clear();
    this.#look = look;
    const lines = scene.lightsLines && move ? enclosedLines(move) : [];
    if (this.#changes("lines", lines)) this.#under.replaceChildren(...lines.map(litLine));
    if (this.#changes("signs", signsOf(scene))) this.#showSigns(scene, look);
    if (this.#changes("hands", scene.hands)) this.#showHands(scene, look);
    if (this.#changes("piles", scene.piles && [String(scene.piles.from), scene.cells])) this.#piles.show(scene, look);
  }

  /**
   * @param {string} layer
   * @param {unknown} content
   */
  #changes(layer, content) {
    const [before, now] = [this.#shown.get(layer), JSON.stringify(content ?? null)];
    this.#shown.set(layer, now);
    return now !== before;
  }

  /**
   * @param {Scene} scene
   * @param {Look} look
   */
  #showSigns(scene, { geometry, palette, cellPixels }) {
    this.#signs.remove();
    // The canvas is as large as the board, so it gives its memory back while it has nothing to show.
    this.#signs.width = 0;
    if (!signsOf(scene)) return;
    paintSigns(inSquares(freshPen(this.#signs, geometry.size * cellPixels), cellPixels), palette, scene);
    this.#over.append(this.#signs);
  }

  /**
   * @param {Scene} scene
   * @param {Look} look
   */
  #showHands({ hands = [] }, look) {
    const tokens = hands.map((square) => {
      const canvas = token(look, (pen) => hand(pen, look.palette, square, look.geometry.size), 3);
      return place(Object.assign(canvas, { className: "hand" }), square);
    });
    this.#hands.replaceChildren(...tokens);
  }
}
