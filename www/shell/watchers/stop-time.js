import { viewOf } from "../../features/index.js";

/** @import { Watcher } from "../../types.js" */
/** @import { App } from "../app.js" */

/**
 * Says that the agreed time has come, wherever the players are. The live game's view says so itself.
 * @param {App} app
 * @returns {Watcher}
 */
export function stopTime(app) {
  const context = app.contextOf("play");
  const isDue = () => app.snapshot.live.time_is_up && (app.takenOver || viewOf(app.snapshot) !== "play/live");
  const text = () => context.t("play-time-is-up");
  let wasDue = false;
  let wasUp = false;
  /** @param {() => unknown} say */
  const withWords = (say) => context.load().then(say, () => {});
  return ({ live }) => {
    // A sheet that opens later covers words that have been seen.
    if (live.time_is_up && !wasUp && app.sheets?.isOpen) withWords(() => app.sheets?.notes?.show("stop", text));
    wasUp = live.time_is_up;
    if (isDue() === wasDue) return;
    wasDue = !wasDue;
    if (wasDue) withWords(() => isDue() && context.notes.show("stop", text));
    else context.notes.hide("stop");
  };
}
