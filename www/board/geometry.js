export const COLUMNS = "ABCDEFGH";

/** Square names in board order: a1, b1 … h8. */
export const SQUARES = Array.from({ length: 64 }, (_, index) => `${"abcdefgh"[index % 8]}${(index >> 3) + 1}`);

/**
 * @typedef {object} Geometry all in CSS pixels
 * @property {number} cell
 * @property {number} frame the margin that carries the coordinates
 * @property {number} size
 */

/**
 * The largest board of whole-pixel squares that fits.
 * @param {number} room
 * @returns {Geometry}
 */
export function fitBoard(room) {
  const frame = Math.round(Math.min(Math.max(room * 0.038, 15), 32));
  const cell = Math.max(Math.floor((room - 2 * frame) / 8), 8);
  return { cell, frame, size: 8 * cell + 2 * frame };
}

/**
 * How many steps a king would need between two squares.
 * @param {number} from
 * @param {number} to
 */
export function distance(from, to) {
  return Math.max(Math.abs((from % 8) - (to % 8)), Math.abs((from >> 3) - (to >> 3)));
}
