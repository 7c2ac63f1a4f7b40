import table from "./en/table.js";

/** @import { Words } from "../types.js" */

/** What the first screen says in English. Everything else loads on demand. */
export const startingWords = { table };

/** @type {Record<string, { name: string, offer: string, load: () => Promise<{ default: Words }> }>} */
export const LANGUAGES = {
  en: { name: "English", offer: "Would you rather play in English?", load: () => import("./en/index.js") },
  es: { name: "Español", offer: "¿Prefieres jugar en español?", load: () => import("./es/index.js") },
  ja: { name: "日本語", offer: "日本語で遊びますか？", load: () => import("./ja/index.js") },
};

/**
 * The catalog for a language tag such as "es-MX", if there is one.
 * @param {string | null} tag
 */
export function findLanguage(tag) {
  const [language = ""] = (tag ?? "").toLowerCase().split(/[-_]/);
  return Object.hasOwn(LANGUAGES, language) ? language : undefined;
}

/**
 * The same, or else English.
 * @param {string | null} tag
 */
export const chooseLanguage = (tag) => findLanguage(tag) ?? "en";

/** @param {string} language one that `chooseLanguage` gave */
export async function loadWords(language) {
  const { load } = /** @type {(typeof LANGUAGES)[string]} */ (LANGUAGES[language]);
  return (await load()).default;
}
