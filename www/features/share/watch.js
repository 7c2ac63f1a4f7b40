/** @import { Context, Watcher } from "./context.js" */

/** Safari drops a frame's storage when it quits, if the page around it is another site's. */
function isInForeignFrame() {
  try {
    return window.top?.origin !== window.origin;
  } catch {
    return true;
  }
}

/**
 * At the first move in a frame, says that the save may not last, and offers a tab of its own.
 * @param {Context} context
 * @returns {Watcher}
 */
export default function watch(context) {
  let due = isInForeignFrame();
  return async ({ events, save_failed }) => {
    if (!due || (events.length === 0 && !save_failed)) return;
    due = false;
    const words = await context.load().then(
      () => context.words.ownTab,
      () => {},
    );
    if (!words) return;
    const offer = { label: words.title, run: () => context.open("share/tab") };
    context.notes.show("saving", save_failed ? words.notSaved : words.mayNotLast, offer);
  };
}
