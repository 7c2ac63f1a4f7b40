/** @import { Context, Watcher } from "../../types.js" */

const SLOW_MS = 3000;

/**
 * Brings in the computer opponent once a game needs it, and puts the table's question about practice.
 * @param {Context} context
 * @returns {Watcher}
 */
export default function watch(context) {
  const { t, notes, signal } = context;
  /** @type {(() => void) | undefined} */
  let follow;
  let loading = false;
  async function seat() {
    const { live, board } = context.snapshot;
    if (follow) return follow();
    if (loading || !(live.computer_turn || (live.terms.computer && board.outcome))) return;
    loading = true;
    const slow = setTimeout(() => notes.show("opponent", t("engine-slow", { kilobytes: 0 })), SLOW_MS);
    try {
      follow = (await import("./opponent.js")).seatComputer(context);
      notes.hide("opponent");
      follow();
    } catch (error) {
      console.warn(error);
      notes.show("opponent", t("problem-download"), { label: t("retry"), run: seat });
      addEventListener("online", seat, { once: true, signal });
    }
    clearTimeout(slow);
    loading = false;
  }
  return ({ notice }) => {
    if (notice?.kind === "would_be_practice") context.open("coach/as-practice");
    seat();
  };
}
