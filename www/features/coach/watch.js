/** @import { Context, Watcher } from "./context.js" */

const SLOW_MS = 3000;

/**
 * Brings in the computer opponent once a game needs it.
 * @param {Context} context
 * @returns {Watcher}
 */
export default function watch(context) {
  const { notes, signal } = context;
  /** @type {(() => void) | undefined} */
  let follow;
  let loading = false;
  async function hear() {
    const { computer_turn, tally } = context.snapshot.live;
    if (follow) return follow();
    if (loading || !(computer_turn || tally?.suggested_level)) return;
    loading = true;
    const slow = setTimeout(() => notes.show("opponent", context.common.engineSlow(0)), SLOW_MS);
    try {
      follow = (await import("./opponent.js")).seatComputer(context);
      notes.hide("opponent");
      follow();
    } catch (error) {
      console.warn(error);
      notes.show("opponent", context.common.partFailed, { label: context.common.retry, run: hear });
      addEventListener("online", hear, { once: true, signal });
    }
    clearTimeout(slow);
    loading = false;
  }
  return hear;
}
