import { isInstallable } from "../../platform/place.js";
import { registerWorker } from "./offline/register.js";

/** @import { Context, Watcher } from "./context.js" */

/** @type {Promise<((context: Context) => void) | undefined> | undefined} */
let follower;

/**
 * Stores the game's own page for use offline, and lets a new release take over between games.
 * @param {Context} context
 * @returns {Watcher}
 */
export default function watch(context) {
  return async () => {
    if (!isInstallable(context)) return;
    follower ??= registerWorker()
      .then(async (registered) => registered && (await import("./offline/upgrade.js")).followReleases())
      .catch(() => {
        follower = undefined;
        return undefined;
      });
    (await follower)?.(context);
  };
}
