import { distance, SQUARES } from "./geometry.js";

/** @import { Scene } from "./painter.js" */

const TURN_MS = 240;
const STEP_MS = 70;

/** Times the discs that are turning over, outward from the placed one. */
export class Flips {
  /** When each disc starts to turn. @type {Map<number, number>} */
  #starts = new Map();
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  /**
   * @param {Scene} before
   * @param {Scene} after
   */
  begin(before, after) {
    if (before.cells === after.cells) return;
    this.#starts.clear();
    const changed = [...SQUARES.keys()].filter((index) => before.cells[index] !== after.cells[index]);
    const flipped = changed.filter((index) => before.cells[index] !== "-" && after.cells[index] !== "-");
    const placed = changed.filter((index) => !flipped.includes(index));
    // More than one disc coming or going is another position, not a move.
    if (placed.length > 1 || this.#reducedMotion.matches) return;
    const now = performance.now();
    for (const index of flipped) {
      this.#starts.set(index, now + STEP_MS * Math.max(distance(placed[0] ?? index, index) - 1, 0));
    }
  }

  /** How far each turning disc has come, from 0 to 1. It is empty once all have landed. */
  progress() {
    const now = performance.now();
    for (const [index, start] of this.#starts) if (now >= start + TURN_MS) this.#starts.delete(index);
    return new Map([...this.#starts].map(([index, start]) => [index, Math.max((now - start) / TURN_MS, 0)]));
  }
}
