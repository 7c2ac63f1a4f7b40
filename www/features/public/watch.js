/** @import { Context, Watcher } from "../../types.js" */

/**
 * At a public table, notices when the guests have left. Its first view has brought this feature already.
 * @param {Context} context
 * @returns {Watcher}
 */
export default function watch(context) {
  const { visit } = context;
  if (visit) import("./index.js").then(({ watchForLeaving }) => watchForLeaving(context, visit), console.warn);
  return () => {};
}
