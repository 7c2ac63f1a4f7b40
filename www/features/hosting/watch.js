import { once } from "../../once.js";
import { isInstallable } from "../../platform/place.js";
import { registerWorker } from "./offline/register.js";

/** @import { Context, Watcher } from "../../types.js" */

const followReleases = once(
  async () => (await registerWorker()) && (await import("./offline/upgrade.js")).followReleases(),
);

/**
 * Stores the game's own page for use offline, and carries any board through a change of release.
 * @param {Context} context
 * @returns {Watcher}
 */
export default function watch(context) {
  const guard = once(async () => (await import("./replaced.js")).watchForReplacement(context));
  return ({ events }) => {
    const hasWorker = isInstallable(context);
    const follow = (/** @type {(context: Context) => unknown} */ follower) => follower(context);
    // Whatever fails here is tried again at the next snapshot.
    if (hasWorker)
      followReleases()
        .then(follow)
        .catch(() => {});
    if (!hasWorker || events.length > 0) guard().then(follow, () => {});
  };
}
