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
 * How far across and down one square lies from another.
 * @param {number} from
 * @param {number} to
 * @returns {[number, number]}
 */
export const offset = (from, to) => [(to % 8) - (from % 8), (to >> 3) - (from >> 3)];
