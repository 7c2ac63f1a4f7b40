// A move, as far as two positions show it, and how long it takes on the screen.
import { offset, placeOf, sizeOf, squareAt, squaresOf } from "./geometry.js";

export const TURN_MS = 280;
/** Each disc of a line starts this long after the one before it, and the first after the placed one. */
export const STEP_MS = 50;
/** Lines that light up have this long to be seen, before their discs turn. */
export const LIGHT_MS = 800;

/**
 * @typedef {object} Turn
 * @property {string} square
 * @property {number} steps from the disc that came or went
 * @property {number} heading the way that the disc rolls, in radians: away from that one
 *
 * @typedef {object} Move
 * @property {string} [origin] where a disc came or went, if one did
 * @property {Turn[]} turns
 */

/**
 * Nothing if the positions are the same, or if more than one disc comes or goes: that is another position, not a move.
 * @param {string} before cells
 * @param {string} after
 * @returns {Move | undefined}
 */
export function moveBetween(before, after) {
  if (before === after || before.length !== after.length) return;
  const changes = squaresOf(sizeOf(after))
    .map((square, index) => ({ square, was: before[index], is: after[index] }))
    .filter(({ was, is }) => was !== is);
  const [origin, another] = changes.filter(({ was, is }) => was === "-" || is === "-").map(({ square }) => square);
  if (another) return;
  const turns = changes
    .filter(({ square }) => square !== origin)
    .map(({ square }) => {
      const [across, down] = offset(origin ?? square, square);
      return { square, steps: Math.max(Math.abs(across), Math.abs(down)), heading: Math.atan2(down, across) };
    });
  return { origin, turns };
}

/**
 * From the first disc's start to the last one's landing.
 * @param {Move} move
 */
export const turningTime = ({ turns }) => Math.max(0, ...turns.map(({ steps }) => steps * STEP_MS + TURN_MS));

/**
 * Each row of turned discs, from the placed disc to the one that closes it.
 * @param {Move} move
 */
export function enclosedLines({ origin, turns }) {
  if (!origin) return [];
  const farthest = turns.filter(
    (turn) => !turns.some((each) => each.heading === turn.heading && each.steps > turn.steps),
  );
  return farthest.map(({ square }) => {
    const [[column, row], [across, down]] = [placeOf(square), offset(origin, square)];
    return { from: origin, to: squareAt(column + Math.sign(across), row + Math.sign(down)) };
  });
}
