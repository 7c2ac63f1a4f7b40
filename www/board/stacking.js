// When each disc of a finished game leaves for its pile. Both piles grow at one pace, so the winner's goes on longest.

/** One disc's way from its square to its pile. */
export const FLIGHT_MS = 450;
/** The last disc leaves this long after the first, unless there are so few that they would dawdle. */
const LEAVING_MS = 1300;
const SLOWEST_MS = 110;

/**
 * When the discs should start to leave, by `performance.now`. With reduced motion they have always been stacked.
 * @param {number} waitMs
 */
export const pilesAfter = (waitMs) =>
  matchMedia("(prefers-reduced-motion: reduce)").matches ? -Infinity : performance.now() + waitMs;

/** @param {string} cells */
export function stacking(cells) {
  const count = (/** @type {string} */ cell) => cells.split(cell).length - 1;
  const tallest = Math.max(count("X"), count("O"));
  const paceMs = Math.min(LEAVING_MS / tallest, SLOWEST_MS);
  return {
    tallest,
    /** From one disc of a pile to the next. */
    paceMs,
    durationMs: FLIGHT_MS + paceMs * (tallest - 1),
    /** How many discs a pile can have by now. @param {number} elapsed */
    landed: (elapsed) => Math.max(Math.floor((elapsed - FLIGHT_MS) / paceMs) + 1, 0),
  };
}
