/** @import { Context, Watcher } from "../../types.js" */

/**
 * Notes about bad attributes, and about saves that cannot be read.
 * @param {Context} context
 * @returns {Watcher}
 */
export default function watch({ t, load, notes, snapshot }) {
  /** @type {(id: string, text: () => string) => unknown} */
  const warn = (id, text) => load().then(() => notes.show(id, text), console.warn);
  for (const { attribute: name, message: why } of snapshot.bad_options) {
    warn(name, () => t("play-bad-option", { name, why }));
  }
  return ({ notice }) => notice?.kind === "unreadable" && warn("unreadable", () => t("play-unreadable"));
}
