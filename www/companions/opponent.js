/** @import { App, Companion } from "../types.js" */

/**
 * Brings in the computer opponent once a game needs it.
 * @param {App} app
 * @returns {Companion}
 */
export function opponent(app) {
  /** @type {(() => void) | undefined} */
  let follow;
  let loading = false;
  async function hear() {
    const { computer_turn, tally } = app.snapshot.live;
    if (follow) return follow();
    if (loading || !(computer_turn || tally?.suggested_level)) return;
    loading = true;
    try {
      follow = (await import("../coach/opponent.js")).seatComputer(app);
      follow();
    } catch (error) {
      console.warn(error);
      const { partFailed, retry } = app.words.table;
      app.screen.notes.show("opponent", partFailed, { label: retry, run: hear });
    }
    loading = false;
  }
  return hear;
}
