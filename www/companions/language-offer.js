import { findLanguage, LANGUAGES } from "../words/index.js";

/** @import { App, Companion } from "../types.js" */

/**
 * Offers the browser's language in one tap, unless a language has been chosen.
 * @param {App} app
 * @returns {Companion}
 */
export function languageOffer(app) {
  const { notes } = app.screen;
  const preferred = navigator.languages.map(findLanguage).find(Boolean);
  const chosen = app.snapshot.settings.lang ?? app.host.getAttribute("lang");
  const entry = preferred && preferred !== app.language && !chosen && LANGUAGES[preferred];
  if (entry)
    notes.show("language", entry.offer, { label: entry.name, run: () => app.setLanguage(preferred) }, preferred);
  return ({ settings }) => {
    if (settings.lang) notes.hide("language");
  };
}
