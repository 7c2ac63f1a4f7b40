import { once } from "../../once.js";
import { isInForeignFrame } from "../../platform/place.js";

/** @import { Context, Watcher } from "../../types.js" */

/**
 * At the first move in a frame, says that the save may not last, and offers a tab of its own.
 * @param {Context} context
 * @returns {Watcher}
 */
function watchFrame(context) {
  const { t } = context;
  let due = isInForeignFrame() && !context.visit;
  let hasTold = false;
  const tell = () =>
    context.notes.show(
      "saving",
      () => t(context.snapshot.save_failed ? "share-own-tab-not-saved" : "share-own-tab-may-not-last"),
      { label: () => t("share-own-tab-title"), run: () => context.open("share/tab") },
    );
  return ({ events, save_failed }) => {
    if (!due || (events.length === 0 && !save_failed)) return;
    // The storage may say that it has failed only after the move.
    due = !save_failed;
    if (hasTold && due) return;
    hasTold = true;
    context.load().then(tell, console.warn);
  };
}

/**
 * Keeps a live game connected. Nothing of that is fetched before there is one.
 * @param {Context} context
 */
function watchRoom(context) {
  const { t, notes } = context;
  const follower = once(async () => (await import("./index.js")).followRooms(context));
  let isNeeded = false;
  const failed = () => notes.show("download", () => t("problem-download"), { label: () => t("retry"), run: follow });
  function follow() {
    isNeeded ||= context.snapshot.live.relayed !== null;
    if (isNeeded) follower().then((update) => update(), failed);
  }
  return follow;
}

/**
 * @param {Context} context
 * @returns {Watcher}
 */
export default function watch(context) {
  const [frame, room] = [watchFrame(context), watchRoom(context)];
  return (snapshot) => {
    frame(snapshot);
    room();
  };
}
