export const COLUMNS = "ABCDEFGH";

/**
 * How many squares a board has along one side.
 * @param {string} cells
 */
export const sizeOf = (cells) => Math.sqrt(cells.length);

/**
 * @param {number} column from 0
 * @param {number} row from 0
 */
export const squareAt = (column, row) => `${COLUMNS.charAt(column).toLowerCase()}${row + 1}`;

/**
 * @param {string} square
 * @returns {[column: number, row: number]}
 */
export const placeOf = (square) => [COLUMNS.indexOf(square.charAt(0).toUpperCase()), Number(square.charAt(1)) - 1];

/**
 * A board's squares in the order of its cells: a1, b1 and so on.
 * @param {number} size
 */
export const squaresOf = (size) =>
  Array.from({ length: size * size }, (_, index) => squareAt(index % size, Math.floor(index / size)));

/**
 * How far across and down one square lies from another.
 * @param {string} from
 * @param {string} to
 * @returns {[across: number, down: number]}
 */
export function offset(from, to) {
  const [[column, row], [toColumn, toRow]] = [placeOf(from), placeOf(to)];
  return [toColumn - column, toRow - row];
}

/**
 * @typedef {object} Geometry lengths are in CSS pixels
 * @property {number} size squares along a side
 * @property {number} cell the side of a square
 * @property {number} frame the margin that carries the coordinates
 * @property {number} width of the whole board
 */

/**
 * The largest board of whole-pixel squares that fits.
 * @param {number} room
 * @param {number} size
 * @returns {Geometry}
 */
export function fitBoard(room, size) {
  const frame = Math.round(Math.min(Math.max(room * 0.038, 15), 32));
  const cell = Math.max(Math.floor((room - 2 * frame) / size), 8);
  return { size, cell, frame, width: size * cell + 2 * frame };
}
