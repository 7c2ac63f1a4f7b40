import { once } from "../../once.js";
import { soundIsOn } from "../../platform/place.js";

/** @import { Watcher } from "../../types.js" */
/** @import { App } from "../app.js" */

/**
 * Fetches the sounds at the first touch or key, if they are wanted. They follow the screen from then on.
 * @param {App} app
 * @returns {Watcher}
 */
export function sound(app) {
  const load = once(async () => (await import("../screen/sound-cues.js")).cueSounds(app));
  for (const type of ["pointerdown", "keydown", "click"]) {
    // The game is whole without sound, so a failure is not worth a note.
    app.host.addEventListener(type, () => soundIsOn(app) && load().catch(() => {}), {
      capture: true,
      signal: app.signal,
    });
  }
  return () => {};
}
