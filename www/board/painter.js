// What a board can be asked to show, and the strokes that the live board and still pictures share.
import { placeOf } from "./geometry.js";
import { outlined, polygon } from "./shapes.js";

/** @import { Geometry } from "./geometry.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Pen } from "./shapes.js" */

/**
 * @typedef {object} Scene what to draw; squares go by name
 * @property {string} cells `X`, `O` and `-`, row by row. Their number gives the board's size
 * @property {string[]} [dots] legal moves
 * @property {boolean} [darkToMove] the color of the dots
 * @property {string[]} [last] the last move
 * @property {string[]} [previews]
 * @property {string[]} [stars] advice
 * @property {string[]} [marks]
 * @property {string[]} [boxes] squares to look at
 * @property {string[]} [candidates] numbered in order
 * @property {{ square: string, player: string }[]} [nextMoves] numbered in order
 * @property {{ from: string, to: string }[]} [lines]
 * @property {Value[]} [values]
 * @property {string[]} [hands] a hand points at each of these
 * @property {boolean} [lightsLines] the move that leads here lights up its lines before they turn
 * @property {{ from: number }} [piles] the discs leave the board for two piles at this `performance.now`
 * @property {boolean} [largeDiscs]
 */

/** @typedef {{ square: string, text: string, exact: boolean, best: boolean, spoken: string }} Value what a move is worth */

/**
 * @typedef {object} Look what a board's canvases are painted for. A new one has them all painted again
 * @property {Geometry} geometry
 * @property {Palette} palette
 * @property {number} cellPixels the side of a square on a canvas
 * @property {boolean} largeDiscs
 */

/**
 * Makes a square's side the pen's unit, and the center of the top left square its origin.
 * @param {Pen} pen
 * @param {number} cell in canvas pixels
 * @param {number} [frame] the margin before the first square
 */
export function inSquares(pen, cell, frame = 0) {
  pen.setTransform(cell, 0, 0, cell, frame + cell / 2, frame + cell / 2);
  return pen;
}

/**
 * @param {Pen} pen measuring in squares
 * @param {string} square
 * @param {() => void} draw around the origin
 */
export function onSquare(pen, square, draw) {
  pen.save();
  pen.translate(...placeOf(square));
  draw();
  pen.restore();
}

/**
 * The mark of the last move.
 * @param {Pen} pen
 * @param {Palette} palette
 */
export function diamond(pen, palette) {
  polygon(pen, 4, () => 0.12);
  outlined(pen, palette);
}

/**
 * The legal moves that get a dot. A preview takes the dot's place.
 * @param {Scene} scene
 */
export const dotsOf = ({ dots = [], previews }) => dots.filter((square) => !previews?.includes(square));
