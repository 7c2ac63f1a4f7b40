/** @import { Watcher } from "../../types.js" */
/** @import { App } from "../app.js" */

/**
 * Notes about bad attributes, and about saves that cannot be read.
 * @param {App} app
 * @returns {Watcher}
 */
export function warnings(app) {
  const { notes } = app.screen;
  for (const { attribute, message } of app.snapshot.bad_options) {
    notes.show(attribute, () => app.common.badOption(attribute, message));
  }
  return ({ notice }) => {
    if (notice?.kind === "unreadable") notes.show("unreadable", app.common.unreadable);
  };
}
