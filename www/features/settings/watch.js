import { findLanguage, LANGUAGES } from "../../words/languages.js";

/** @import { Context, Watcher } from "../../types.js" */

/**
 * Offers the browser's language in one tap, unless a language has been chosen.
 * @param {Context} context
 * @returns {Watcher}
 */
export default function watch(context) {
  const { notes } = context;
  const preferred = navigator.languages.map(findLanguage).find(Boolean);
  const chosen = context.snapshot.settings.lang ?? context.host.getAttribute("lang");
  const entry = preferred && preferred !== context.language && !chosen && LANGUAGES[preferred];
  if (entry)
    notes.show(
      "language",
      entry.offer,
      {
        label: entry.name,
        run: () => context.send({ set: { lang: preferred } }),
      },
      preferred,
    );
  return ({ settings }) => {
    if (settings.lang) notes.hide("language");
  };
}
