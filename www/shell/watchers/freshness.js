/** @import { Watcher } from "../../types.js" */
/** @import { App } from "../app.js" */

/** Timers stand still while a tablet sleeps, so the clock is read again at least this often. */
const LOOK_AGAIN_MS = 10_000;

/**
 * Has Rust look again when the stop time may have come.
 * @param {App} app
 * @returns {Watcher}
 */
export function freshness(app) {
  const { signal } = app;
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));
  function watchClock() {
    clearTimeout(timer);
    const { terms, time_is_up, game } = app.snapshot.live;
    if (terms.stop_at === null || time_is_up || game.stopped) return;
    const wait = terms.stop_at - Date.now();
    const look = () => {
      app.refresh();
      watchClock();
    };
    timer = window.setTimeout(look, wait > 0 ? Math.min(wait, LOOK_AGAIN_MS) : LOOK_AGAIN_MS);
  }
  return watchClock;
}
