import { h, setAttribute } from "../dom.js";
import { radiusOf } from "./disc.js";
import { squaresOf } from "./geometry.js";
import { LIGHT_MS, turningTime } from "./move.js";
import { diamond, dotsOf } from "./painter.js";
import { Piece } from "./piece.js";
import { place, token } from "./token.js";

/** @import { Move } from "./move.js" */
/** @import { Look, Scene } from "./painter.js" */

/**
 * All that a plain game puts on the felt, in one look. Each disc has a small canvas, so that a move costs only the
 * squares that it touches. Some twenty dots change with a move, so CSS draws those.
 */
export class Pieces {
  #pieces;
  #lastMove;
  #cells = "";
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  /** @param {Look} look */
  constructor(look) {
    const { geometry, palette, largeDiscs } = look;
    this.#pieces = squaresOf(geometry.size).map((square) => ({ square, piece: new Piece(look) }));
    this.#lastMove = token(look, (pen) => diamond(pen, palette));
    const squares = this.#pieces.map(({ piece }) => piece.element);
    this.element = h("div", { class: `on-felt pieces${palette.flat ? "" : " solid"}` }, ...squares);
    this.element.style.setProperty("--radius", String(radiusOf(largeDiscs)));
  }

  /**
   * @param {Scene} scene
   * @param {Move} [move] that leads to it
   */
  show(scene, move) {
    const dots = dotsOf(scene);
    for (const { square, piece } of this.#pieces) {
      setAttribute(piece.element, "data-dot", dots.includes(square) && (scene.darkToMove ? "dark" : "light"));
    }
    const [last] = scene.last ?? [];
    if (!last) this.#lastMove.remove();
    else if (!place(this.#lastMove, last).parentNode) this.element.append(this.#lastMove);
    if (scene.cells !== this.#cells) this.#showDiscs(scene, this.#reducedMotion.matches ? undefined : move);
  }

  /**
   * @param {Scene} scene
   * @param {Move} [move]
   */
  #showDiscs({ cells, lightsLines }, move) {
    this.#cells = cells;
    const wait = lightsLines ? LIGHT_MS : 0;
    this.#pieces.forEach(({ square, piece }, index) => {
      const turn = move?.turns.find((each) => each.square === square);
      if (move && turn) piece.turn(cells.charAt(index), turn, wait, wait + turningTime(move));
      else piece.set(cells.charAt(index));
      if (!move) piece.land();
    });
  }
}
