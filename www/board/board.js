import { h } from "../dom.js";
import { Flips } from "./flips.js";
import { fitBoard } from "./geometry.js";
import { Painter } from "./painter.js";
import { createSwatches } from "./palette.js";
import { Squares } from "./squares.js";

/** @import { Scene } from "./painter.js" */

/** The canvas and the buttons over it. It asks for frames only while discs are turning. */
export class Board {
  #canvas = h("canvas", { "aria-hidden": "true" });
  #flips = new Flips();
  #swatches = createSwatches(() => this.restyle());
  #geometry = fitBoard(0);
  /** @type {Painter | undefined} */
  #painter;
  /** The size, ratio and colors that the painter was made for. */
  #style = "";
  /** @type {Scene | undefined} */
  #scene;
  #frame = 0;

  /**
   * @param {(square: string) => void} tapped
   * @param {AbortSignal} signal
   */
  constructor(tapped, signal) {
    this.squares = new Squares(tapped);
    this.element = h("div", { class: "board" }, this.#canvas, this.squares.element, this.#swatches.element);
    signal.addEventListener("abort", () => cancelAnimationFrame(this.#frame));
    this.#followPixelRatio(signal);
  }

  /** The colors in use, for drawing other boards to match. */
  palette() {
    return this.#swatches.read();
  }

  /** @param {number} room in CSS pixels */
  resize(room) {
    this.#geometry = fitBoard(room);
    this.element.style.setProperty("--cell", `${this.#geometry.cell}px`);
    this.element.style.setProperty("--margin", `${this.#geometry.frame}px`);
    this.restyle();
  }

  /** Paints everything again if the size, the pixel ratio or a color has changed. */
  restyle() {
    if (!this.#scene) return;
    const palette = this.palette();
    const style = JSON.stringify([this.#geometry, devicePixelRatio, palette]);
    if (style === this.#style) return;
    this.#style = style;
    this.#painter = new Painter(this.#canvas, this.#geometry, palette);
    this.#paint();
  }

  /** @param {Scene} scene */
  show(scene) {
    if (this.#scene) this.#flips.begin(this.#scene, scene);
    this.#scene = scene;
    this.#paint();
  }

  #paint = () => {
    cancelAnimationFrame(this.#frame);
    const turning = this.#flips.progress();
    if (this.#scene) this.#painter?.paint(this.#scene, turning);
    if (turning.size > 0) this.#frame = requestAnimationFrame(this.#paint);
  };

  /** @param {AbortSignal} signal */
  #followPixelRatio(signal) {
    const changed = () => {
      this.restyle();
      this.#followPixelRatio(signal);
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true, signal });
  }
}
