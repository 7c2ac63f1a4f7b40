import table from "./en/table.js";

/** @import { Words } from "../types.js" */

/** What the first screen says in English. Everything else loads on demand. */
export const startingWords = { table };

/** @type {Record<string, { name: string, load: () => Promise<{ default: Words }> }>} */
export const LANGUAGES = {
  en: { name: "English", load: () => import("./en/index.js") },
};

/**
 * The catalog for a language tag such as "es-MX", or English if there is none.
 * @param {string | null} tag
 */
export function chooseLanguage(tag) {
  const [language = ""] = (tag ?? "").toLowerCase().split(/[-_]/);
  return Object.hasOwn(LANGUAGES, language) ? language : "en";
}

/** @param {string} language one that `chooseLanguage` gave */
export async function loadWords(language) {
  const { load } = /** @type {(typeof LANGUAGES)[string]} */ (LANGUAGES[language]);
  return (await load()).default;
}
