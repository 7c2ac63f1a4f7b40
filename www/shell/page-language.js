import { isHome } from "../platform/place.js";
import { factsOf } from "../words/languages.js";

/**
 * Gives the game's own page the board's language. Someone else's page is left alone.
 * @param {HTMLElement} host
 * @param {string} language
 */
export function setPageLanguage(host, language) {
  if (!isHome({ host })) return;
  document.documentElement.lang = language;
  document.title = factsOf(language).title;
}
