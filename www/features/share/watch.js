import { isInForeignFrame } from "../../platform/place.js";

/** @import { Context, Watcher } from "./context.js" */

/**
 * At the first move in a frame, says that the save may not last, and offers a tab of its own.
 * @param {Context} context
 * @returns {Watcher}
 */
export default function watch(context) {
  let due = isInForeignFrame();
  let hasTold = false;
  return async ({ events, save_failed }) => {
    if (!due || (events.length === 0 && !save_failed)) return;
    // The storage may say that it has failed only after the move.
    due = !save_failed;
    if (hasTold && due) return;
    hasTold = true;
    const words = await context.load().then(
      () => context.words.ownTab,
      () => {},
    );
    if (!words) return;
    const offer = { label: words.title, run: () => context.open("share/tab") };
    // An earlier snapshot's words may arrive after a later one's.
    context.notes.show("saving", context.snapshot.save_failed ? words.notSaved : words.mayNotLast, offer);
  };
}
