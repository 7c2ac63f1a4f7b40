import { offset, SQUARES } from "./geometry.js";

/** @import { Scene } from "./painter.js" */

/**
 * @typedef {object} Turn
 * @property {number} progress from 0 to 1
 * @property {number} heading the way that the disc rolls, in radians: away from the placed one
 */

export const TURN_MS = 280;
/** Each disc of a line starts this long after the one before it, and the first after the placed one. */
export const STEP_MS = 50;

/** Times the discs that are turning over, outward from the placed one. */
export class Flips {
  /** @type {Map<number, Turn & { steps: number, start?: number }>} */
  #turning = new Map();
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  /**
   * @param {Scene} before
   * @param {Scene} after
   */
  begin(before, after) {
    if (before.cells === after.cells) return;
    const changed = [...SQUARES.keys()].filter((index) => before.cells[index] !== after.cells[index]);
    const flipped = changed.filter((index) => before.cells[index] !== "-" && after.cells[index] !== "-");
    const placed = changed.filter((index) => !flipped.includes(index));
    for (const index of changed) this.#turning.delete(index);
    // More than one disc coming or going is another position, not a move.
    if (placed.length > 1 || this.#reducedMotion.matches) return this.#turning.clear();
    for (const index of flipped) {
      const [across, down] = offset(placed[0] ?? index, index);
      this.#turning.set(index, {
        progress: 0,
        steps: Math.max(Math.abs(across), Math.abs(down)),
        heading: Math.atan2(down, across),
      });
    }
  }

  /**
   * The discs that have yet to land. Their clocks start with the first frame, however late that is.
   * @param {number} [now] the time of the frame being drawn, if one is
   */
  progress(now) {
    /** @type {Map<number, Turn>} */
    const turns = new Map();
    for (const [index, turn] of this.#turning) {
      if (now !== undefined) {
        turn.start ??= now + STEP_MS * turn.steps;
        turn.progress = Math.max((now - turn.start) / TURN_MS, 0);
      }
      if (turn.progress >= 1) this.#turning.delete(index);
      else turns.set(index, turn);
    }
    return turns;
  }
}
