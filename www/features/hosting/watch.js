import { isInstallable } from "../../platform/place.js";

/** @import { Context, Watcher } from "./context.js" */

/** @type {Promise<((context: Context) => void) | undefined> | undefined} */
let follower;

async function register() {
  // Plain http has no service workers.
  const registration = await navigator.serviceWorker?.register("sw.js");
  return registration && (await import("./offline/upgrade.js")).followReleases(registration);
}

/**
 * Stores the game's own page for use offline, and lets a new release take over between games.
 * @param {Context} context
 * @returns {Watcher}
 */
export default function watch(context) {
  if (!isInstallable(context)) return () => {};
  follower ??= register().catch(() => undefined);
  return () => follower?.then((follow) => follow?.(context));
}
