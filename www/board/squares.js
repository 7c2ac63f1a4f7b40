import { h, setAttribute } from "../dom.js";
import { squareAt, squaresOf } from "./geometry.js";

/** The transparent buttons over the canvas, one for each square. Together they are one tab stop. */
export class Squares {
  element = h("div", { class: "squares", role: "grid", "aria-describedby": "keys" });
  /** How many lie along a side. */
  size = 0;
  /** The square that holds the tab stop. */
  current = "";
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #disabled = false;
  #tapped;

  /** @param {(square: string) => void} tapped */
  constructor(tapped) {
    this.#tapped = tapped;
  }

  /** @param {number} size */
  layOut(size) {
    const hadFocus = this.element.matches(":focus-within");
    this.size = size;
    this.#buttons = new Map(squaresOf(size).map((square) => [square, this.#createButton(square)]));
    const cells = [...this.#buttons.values()].map((button) => h("div", { role: "gridcell" }, button));
    this.element.replaceChildren();
    while (cells.length > 0) this.element.append(h("div", { role: "row" }, ...cells.splice(0, size)));
    // Just above the center, where a first move can go.
    this.#makeCurrent(squareAt(size / 2 - 1, size / 2 - 2));
    if (hadFocus) this.focus();
  }

  /** @param {string} square */
  has(square) {
    return this.#buttons.has(square);
  }

  /** @param {string} [square] */
  focus(square = this.current) {
    this.#buttons.get(square)?.focus({ preventScroll: true });
  }

  /** @param {boolean} disabled */
  disable(disabled) {
    this.#disabled = disabled;
    for (const button of this.#buttons.values()) button.disabled = disabled;
  }

  /** @param {(square: string, index: number) => string} nameOf */
  rename(nameOf) {
    [...this.#buttons].forEach(([square, button], index) => {
      setAttribute(button, "aria-label", nameOf(square, index));
    });
  }

  /** @param {string} square */
  #createButton(square) {
    return h("button", {
      type: "button",
      "data-square": square,
      tabindex: -1,
      disabled: this.#disabled,
      onclick: () => this.#tapped(square),
      onfocus: () => this.#makeCurrent(square),
    });
  }

  /** @param {string} square */
  #makeCurrent(square) {
    this.#buttons.get(this.current)?.setAttribute("tabindex", "-1");
    this.#buttons.get(square)?.setAttribute("tabindex", "0");
    this.current = square;
  }
}
