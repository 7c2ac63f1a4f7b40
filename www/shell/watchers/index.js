import { once } from "../../once.js";
import { freshness } from "./freshness.js";
import { hallAhead } from "./hall-ahead.js";

/** @import { Snapshot, Watcher } from "../../types.js" */
/** @import { App } from "../app.js" */

/**
 * Fetches the watchers that have nothing to do until the board is used, and tells them what they missed.
 * The game is whole without them, so a failure only means another try at the next touch.
 * @param {App} app
 * @returns {Watcher}
 */
function onceInUse(app) {
  /** @type {Snapshot | undefined} */
  let missed;
  /** @type {Watcher[] | undefined} */
  let watchers;
  /** @type {PointerEvent | undefined} */
  let press;
  const load = once(async () => {
    const { IN_USE } = await import("./in-use.js");
    if (app.signal.aborted) return;
    watchers = IN_USE.map((watch) => watch(app, press));
    for (const watcher of watchers) watcher(missed ?? app.snapshot);
  });
  const start = () => load().catch(() => {});
  /** @param {Event} event */
  function used(event) {
    if (event instanceof PointerEvent) press = event;
    start();
  }
  for (const type of ["pointerdown", "keydown"])
    app.host.addEventListener(type, used, { capture: true, signal: app.signal });
  return (snapshot) => {
    if (watchers) for (const watcher of watchers) watcher(snapshot);
    else if (snapshot.events.length > 0 || snapshot.settings.speak) {
      missed = snapshot;
      start();
    }
  };
}

/**
 * The shell's own listeners, which hear every snapshot and draw nothing.
 * @type {((app: App) => Watcher)[]}
 */
export const WATCHERS = [freshness, hallAhead, onceInUse];
