import { h, setAttribute } from "../dom.js";
import { stillCopy } from "./canvas.js";
import { discSprite, radiusOf } from "./disc.js";
import { STEP_MS, TURN_MS } from "./move.js";

/** @import { Turn } from "./move.js" */
/** @import { Look } from "./painter.js" */

/** A disc in the air looks this large, in squares. */
const LIFTED_RADIUS = 0.48;
/** The two halves of a cosine. */
const RISING = "cubic-bezier(0.12, 0, 0.39, 0)";
const FALLING = "cubic-bezier(0.61, 1, 0.88, 1)";

/** What makes two faces a solid. Pseudo-elements would be styled afresh whenever the browser samples the animation. */
const BODY = ["under-top", "over-bottom", "slice"];

/** What lies on one square: a disc, a dot or nothing. */
export class Piece {
  element = h("div");
  #look;
  #cell = "-";
  /** Making a canvas is slow, so a face is kept once it has been seen. @type {Record<string, HTMLCanvasElement>} */
  #faces = {};
  /** @type {Animation | undefined} */
  #turning;

  /** @param {Look} look */
  constructor(look) {
    this.#look = look;
  }

  /** @param {string} cell `X`, `O` or `-` */
  set(cell) {
    if (cell === this.#cell) return;
    this.#cell = cell;
    this.#lay();
  }

  /** Ends a turn at once. */
  land() {
    if (this.#turning) this.#lay();
  }

  /**
   * The compositor plays this. The main thread is woken wherever an animation starts or ends, so all the
   * discs of a move share both moments, and each waits for its turn within its keyframes.
   * @param {string} cell the face that will be up
   * @param {Turn} turn
   * @param {number} wait before the move's first disc turns
   * @param {number} duration of the whole move
   */
  turn(cell, { steps, heading }, wait, duration) {
    const { element } = this;
    this.#turning?.cancel();
    element.replaceChildren(this.#face(cell), this.#face(this.#cell), ...BODY.map((part) => h("i", { class: part })));
    element.style.setProperty("--heading", `${heading}rad`);
    element.dataset.turning = cell;
    this.#cell = cell;

    const axis = [-Math.sin(heading), Math.cos(heading), 0].map((part) => part.toFixed(4));
    /** @type {(degrees: number, scale?: number) => string} */
    const pose = (degrees, scale = 1) => `rotate3d(${axis}, ${degrees}deg) scale3d(${scale}, ${scale}, ${scale})`;
    /** @param {number} share of this disc's own turn */
    const at = (share) => (wait + steps * STEP_MS + share * TURN_MS) / duration;
    const keyframes = [
      { transform: pose(-180) },
      { transform: pose(-180), offset: at(0), easing: RISING },
      { transform: pose(-90, LIFTED_RADIUS / radiusOf(this.#look.largeDiscs)), offset: at(0.5), easing: FALLING },
      { transform: pose(0), offset: at(1) },
      { transform: pose(0) },
    ];
    this.#turning = element.animate(keyframes, duration);
    this.#turning.onfinish = ({ target }) => target === this.#turning && this.#lay();
  }

  #lay() {
    this.#turning?.cancel();
    this.#turning = undefined;
    setAttribute(this.element, "data-turning", false);
    this.element.replaceChildren(...(this.#cell === "-" ? [] : [this.#face(this.#cell)]));
  }

  /** @param {string} cell */
  #face(cell) {
    const { palette, cellPixels, largeDiscs } = this.#look;
    this.#faces[cell] ??= stillCopy(discSprite(palette, cellPixels, cell === "X", largeDiscs));
    return this.#faces[cell];
  }
}
