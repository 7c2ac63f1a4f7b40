import { h } from "../dom.js";
import { Flips } from "./flips.js";
import { fitBoard } from "./geometry.js";
import { paintGround } from "./ground.js";
import { Layer } from "./layer.js";
import { strokesOf } from "./painter.js";
import { createSwatches } from "./palette.js";
import { Pieces } from "./pieces.js";
import { Squares } from "./squares.js";

/** @import { Scene } from "./painter.js" */

/** Layers settle once nothing has been drawn for this long. */
const SETTLE_MS = 100;
/** The frame that answers a tap has this long to reach the screen, before another competes with it. */
const ANSWER_MS = 16;

/** The empty board on one canvas, the discs on small ones, and the buttons over all. It asks for frames only while discs turn. */
export class Board {
  #ground = new Layer();
  #pieces = new Pieces();
  #flips = new Flips();
  #swatches = createSwatches(() => this.restyle());
  #geometry = fitBoard(0);
  /** @type {import("./palette.js").Palette | undefined} */
  #palette;
  /** The size, ratio and colors that the ground was painted for. */
  #style = "";
  /** @type {Scene | undefined} */
  #scene;
  /** @type {import("./painter.js").Signs | undefined} */
  #signs;
  #frame = 0;
  #timer = 0;

  /**
   * @param {(square: string) => void} tapped
   * @param {AbortSignal} signal
   */
  constructor(tapped, signal) {
    this.squares = new Squares(tapped);
    const drawing = h("div", { class: "drawing", "aria-hidden": "true" }, this.#ground.element, this.#pieces.element);
    this.element = h("div", { class: "board" }, drawing, this.squares.element, this.#swatches.element);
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
    this.element.style.setProperty("--frame-share", String(this.#geometry.frame / this.#geometry.cell));
    this.restyle();
  }

  /** Paints everything again if the size, the pixel ratio or a color has changed. */
  restyle() {
    if (!this.#scene) return;
    const palette = this.palette();
    const style = JSON.stringify([this.#geometry, devicePixelRatio, palette]);
    if (style === this.#style) return;
    this.#style = style;
    this.#palette = palette;
    const side = Math.round(this.#geometry.size * devicePixelRatio);
    this.#ground.draw(side, (pen) => paintGround(pen, this.#geometry, palette));
    this.#pieces.forget();
    this.#paint();
  }

  /** @param {Scene} scene */
  show(scene) {
    if (this.#scene) this.#flips.begin(this.#scene, scene);
    this.#scene = scene;
    this.#paint();
    this.#pieces.showDots(scene);
    const { dots, last, ...others } = scene;
    // The words say what the signs show, and the next scene tries again.
    if (!this.#signs && Object.values(others).some((signs) => Array.isArray(signs) && signs.length > 0)) {
      this.#fetchSigns().catch(console.warn);
    }
  }

  async #fetchSigns() {
    this.#signs = (await import("./signs.js")).addSigns;
    this.#paint();
  }

  /** @param {number} [now] the time of the frame, if this is one */
  #paint = (now) => {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    const turning = this.#flips.progress(now);
    const side = Math.round(this.#geometry.cell * devicePixelRatio);
    // The frame that answers a tap draws only the new disc, and leaves the rest to those that follow.
    const answering = turning.size > 0 && now === undefined;
    if (this.#scene && this.#palette) {
      this.#pieces.paint(strokesOf(this.#scene, this.#signs, turning), this.#palette, side, answering);
    }
    const next = () => {
      this.#frame = requestAnimationFrame(this.#paint);
    };
    /** @type {(step: () => void, ms: number) => void} */
    const later = (step, ms) => {
      this.#timer = window.setTimeout(step, ms);
    };
    if (answering) this.#frame = requestAnimationFrame(() => later(next, ANSWER_MS));
    else if (turning.size > 0) next();
    else later(this.#settle, SETTLE_MS);
  };

  #settle = () => {
    this.#ground.settle(true);
    this.#pieces.settle();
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
