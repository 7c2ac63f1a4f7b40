/** @import { Watcher } from "../../types.js" */
/** @import { App } from "../app.js" */

/**
 * Notes about bad attributes, and about saves that fail or cannot be read.
 * @param {App} app
 * @returns {Watcher}
 */
export function warnings(app) {
  const { notes } = app.screen;
  for (const { attribute, message } of app.snapshot.bad_options) {
    notes.show(attribute, () => app.common.badOption(attribute, message));
  }
  let failing = false;
  return ({ save_failed, notice }) => {
    const words = app.common;
    if (save_failed && !failing) notes.show("saving", words.notSaved);
    if (!save_failed && failing) notes.hide("saving");
    failing = save_failed;
    if (notice?.kind === "unreadable") notes.show("unreadable", words.unreadable);
  };
}
