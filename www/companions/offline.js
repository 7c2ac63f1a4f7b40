import { isInstallable } from "../platform/place.js";

/** @import { App, Companion } from "../types.js" */

/** @type {Promise<((app: App) => void) | undefined> | undefined} */
let follower;

async function register() {
  // Plain http has no service workers.
  const registration = await navigator.serviceWorker?.register("sw.js");
  return registration && (await import("../offline/upgrade.js")).followReleases(registration);
}

/**
 * Stores the game's own page for use offline, and lets a new release take over between games.
 * @param {App} app
 * @returns {Companion}
 */
export function offline(app) {
  if (!isInstallable(app)) return () => {};
  follower ??= register().catch(() => undefined);
  return () => follower?.then((follow) => follow?.(app));
}
