import { h, setAttribute } from "../dom.js";
import { SQUARES } from "./geometry.js";
import { Layer } from "./layer.js";
import { paintSquare } from "./painter.js";

/** @import { Scene, Stroke } from "./painter.js" */
/** @import { Palette } from "./palette.js" */

/**
 * What lies on the felt, on a small layer for each square, so that a move costs only the squares that
 * it touches. Each of those has a fixed cost, and some twenty dots change with a move, so CSS draws the dots.
 */
export class Pieces {
  #squares = SQUARES.map((name) => ({ name, layer: new Layer(), look: "" }));
  element = h("div", { class: "pieces" }, ...this.#squares.map(({ layer }) => layer.element));

  /** Has every square painted afresh next time. */
  forget() {
    for (const square of this.#squares) square.look = "?";
  }

  /** @param {Scene} scene */
  showDots({ dots, darkToMove, previews }) {
    for (const { name, layer } of this.#squares) {
      const dotted = dots?.includes(name) && !previews?.includes(name);
      setAttribute(layer.element, "data-dot", dotted && (darkToMove ? "dark" : "light"));
    }
  }

  /**
   * @param {Stroke[][]} squares
   * @param {Palette} palette
   * @param {number} side of a square, in canvas pixels
   * @param {boolean} [onlyEmpty] leaves alone the squares that show something already
   */
  paint(squares, palette, side, onlyEmpty) {
    squares.forEach((strokes, index) => {
      const square = this.#squares[index];
      const look = strokes.map(({ key }) => key).join();
      if (!square || look === square.look || (onlyEmpty && square.look)) return;
      square.look = look;
      if (look) square.layer.draw(side, (pen) => paintSquare(pen, palette, strokes, [0, 0, side]));
      else square.layer.clear();
    });
  }

  settle() {
    for (const { layer } of this.#squares) layer.settle();
  }
}
