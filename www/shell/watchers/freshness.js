/** @import { Watcher } from "../../types.js" */
/** @import { App } from "../app.js" */

/** Timers stand still while a tablet sleeps, so the clock is read again at least this often. */
const LOOK_AGAIN_MS = 10_000;

/**
 * Has Rust look again when another tab saves, the page comes back, or the stop time may have come.
 * @param {App} app
 * @returns {Watcher}
 */
export function freshness(app) {
  const { signal } = app;
  const refresh = () => app.refresh();
  for (const type of ["storage", "pageshow"]) addEventListener(type, refresh, { signal });
  document.addEventListener("visibilitychange", refresh, { signal });

  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));
  function watchClock() {
    clearTimeout(timer);
    const { saved, time_is_up, tally } = app.snapshot.live;
    if (saved.terms.stop_at === null || time_is_up || tally) return;
    const wait = saved.terms.stop_at - Date.now();
    const look = () => {
      refresh();
      watchClock();
    };
    timer = window.setTimeout(look, wait > 0 ? Math.min(wait, LOOK_AGAIN_MS) : LOOK_AGAIN_MS);
  }
  return watchClock;
}
