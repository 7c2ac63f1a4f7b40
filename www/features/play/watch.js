/** @import { Context, Watcher, Words } from "./context.js" */

/**
 * Notes about bad attributes, and about saves that cannot be read.
 * @param {Context} context
 * @returns {Watcher}
 */
export default function watch(context) {
  /** @type {(id: string, text: (words: Words) => string) => unknown} */
  const warn = (id, text) => context.load().then(() => context.notes.show(id, () => text(context.words)), console.warn);
  for (const { attribute, message } of context.snapshot.bad_options) {
    warn(attribute, (words) => words.badOption(attribute, message));
  }
  return ({ notice }) => notice?.kind === "unreadable" && warn("unreadable", (words) => words.unreadable);
}
