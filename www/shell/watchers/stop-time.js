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
  let wasDue = false;
  return async () => {
    if (isDue() === wasDue) return;
    wasDue = !wasDue;
    if (!wasDue) return context.notes.hide("stop");
    await context.load().catch(() => {});
    if (isDue() && context.words) context.notes.show("stop", () => context.words.timeIsUp);
  };
}
