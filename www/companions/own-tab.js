import { loadWords } from "../words/index.js";

/** @import { App, Companion } from "../types.js" */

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
 * @param {App} app
 * @returns {Companion}
 */
export function ownTab(app) {
  let due = isInForeignFrame();
  return async ({ events, save_failed }) => {
    if (!due || (events.length === 0 && !save_failed)) return;
    due = false;
    const words = (await loadWords(app.language).catch(() => {}))?.links.ownTab;
    if (!words) return;
    const offer = { label: words.title, run: () => app.open("share", { ownTab: true }) };
    app.screen.notes.show("saving", save_failed ? words.notSaved : words.mayNotLast, offer);
  };
}
