// What lies on one square of a scene, and how to draw it. It knows no rules.
import { disc, turningDisc } from "./disc.js";
import { SQUARES } from "./geometry.js";
import { outlined, polygon } from "./shapes.js";

/** @import { Turn } from "./flips.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Pen } from "./shapes.js" */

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
 * @property {{ square: string, player: string }[]} [nextMoves] numbered in order
 * @property {{ from: string, to: string }[]} [lines]
 * @property {Value[]} [values]
 * @property {boolean} [largeDiscs]
 */

/** @typedef {{ square: string, text: string, exact: boolean, best: boolean, spoken: string }} Value what a move is worth */

/**
 * @typedef {object} Stroke one call that draws part of a square
 * @property {string} key the same for two that draw the same
 * @property {(pen: Pen, palette: Palette) => void} draw
 */

/**
 * @typedef {(square: string, key: string, draw: Stroke["draw"]) => void} Add
 * @typedef {(scene: Scene, add: Add) => void} Signs
 */

/** The last move. @type {Stroke["draw"]} */
function diamond(pen, palette) {
  polygon(pen, 4, () => 0.12);
  outlined(pen, palette);
}

/**
 * What to draw on each of the 64 squares, from the bottom up.
 * @param {Scene} scene
 * @param {Signs} [signs] adds whatever is neither a disc nor the last move
 * @param {Map<number, Turn>} [turning]
 */
export function strokesOf(scene, signs, turning) {
  const { cells, largeDiscs } = scene;
  /** @type {Stroke[][]} */
  const squares = SQUARES.map(() => []);
  /** @type {Add} */
  const add = (square, key, draw) => void squares[SQUARES.indexOf(square)]?.push({ key, draw });

  SQUARES.forEach((square, index) => {
    if (cells[index] === "-") return;
    const turn = turning?.get(index);
    // A disc that waits for its turn still shows its old face.
    const dark = (cells[index] === "X") !== (turn?.progress === 0);
    if (turn?.progress) add(square, `${turn.progress}`, (pen, to) => turningDisc(pen, to, dark, largeDiscs, turn));
    else add(square, `disc${dark}${largeDiscs}`, (pen, palette) => disc(pen, palette, dark, largeDiscs));
  });
  for (const square of scene.last ?? []) add(square, "last", diamond);
  signs?.(scene, add);
  return squares;
}

/**
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {Stroke[]} strokes
 * @param {[x: number, y: number, side: number]} place the square's top left corner and its side, in canvas pixels
 */
export function paintSquare(pen, palette, strokes, [x, y, side]) {
  pen.setTransform(side, 0, 0, side, x + side / 2, y + side / 2);
  pen.lineCap = "round";
  pen.lineJoin = "round";
  for (const { draw } of strokes) draw(pen, palette);
}
