import { h, setAttribute } from "../dom.js";
import { SQUARES } from "./geometry.js";

/** The 64 transparent buttons over the canvas. Together they are one tab stop. */
export class Squares {
  #current = SQUARES.indexOf("d3");

  /** @param {(square: string) => void} tapped */
  constructor(tapped) {
    this.buttons = SQUARES.map((square, index) =>
      h("button", {
        type: "button",
        "data-square": square,
        tabindex: index === this.#current ? 0 : -1,
        onclick: () => tapped(square),
        onfocus: () => this.#makeCurrent(index),
      }),
    );
    const cells = this.buttons.map((button) => h("div", { role: "gridcell" }, button));
    const rows = Array.from({ length: 8 }, (_, row) => h("div", { role: "row" }, ...cells.slice(8 * row, 8 * row + 8)));
    this.element = h("div", { class: "squares", role: "grid", "aria-describedby": "keys" }, ...rows);
  }

  /** The index of the square that holds the tab stop. */
  get current() {
    return this.#current;
  }

  /** @param {number} [index] */
  focus(index = this.#current) {
    this.buttons[index]?.focus({ preventScroll: true });
  }

  /** @param {boolean} disabled */
  disable(disabled) {
    for (const button of this.buttons) button.disabled = disabled;
  }

  /** @param {(square: string, index: number) => string} nameOf */
  rename(nameOf) {
    this.buttons.forEach((button, index) => {
      setAttribute(button, "aria-label", nameOf(SQUARES[index] ?? "", index));
    });
  }

  /** @param {number} index */
  #makeCurrent(index) {
    this.buttons[this.#current]?.setAttribute("tabindex", "-1");
    this.buttons[index]?.setAttribute("tabindex", "0");
    this.#current = index;
  }
}
