/** @import { Context, Watcher } from "./context.js" */

/**
 * Brings in the computer opponent once a game needs it.
 * @param {Context} context
 * @returns {Watcher}
 */
export default function watch(context) {
  /** @type {(() => void) | undefined} */
  let follow;
  let loading = false;
  async function hear() {
    const { computer_turn, tally } = context.snapshot.live;
    if (follow) return follow();
    if (loading || !(computer_turn || tally?.suggested_level)) return;
    loading = true;
    try {
      follow = (await import("./opponent.js")).seatComputer(context);
      follow();
    } catch (error) {
      console.warn(error);
      const { partFailed, retry } = context.common;
      context.notes.show("opponent", partFailed, { label: retry, run: hear });
    }
    loading = false;
  }
  return hear;
}
