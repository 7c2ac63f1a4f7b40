/** @import { Watcher } from "../../types.js" */
/** @import { App } from "../app.js" */

/**
 * Keeps the screen awake during a game, where the browser allows it.
 * @param {App} app
 * @returns {Watcher}
 */
export function wakeLock(app) {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let held;
  // A saved game in a board that nobody has touched should not keep a reader's screen on.
  let played = false;

  function release() {
    held?.then((lock) => lock?.release()).catch(() => {});
    held = undefined;
  }

  function follow() {
    if (!played || !app.snapshot.live.in_progress || document.hidden) release();
    else held ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  }

  document.addEventListener("visibilitychange", follow, { signal: app.signal });
  app.signal.addEventListener("abort", release);
  return ({ events }) => {
    played ||= events.length > 0;
    follow();
  };
}
