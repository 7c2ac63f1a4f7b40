import FOUND from "./start/en.ftl?languages";

/** Every language that has a file in start/, by its tag. English comes first. */
export const LANGUAGES = FOUND;

/**
 * The language for a tag such as "es-MX", if the game speaks it.
 * @param {string | null | undefined} tag
 */
export function findLanguage(tag) {
  const wanted = (tag ?? "").toLowerCase().replace("_", "-");
  const baseOf = (/** @type {string} */ each) => each.split("-")[0];
  // Sorted, "pt" comes before "pt-BR".
  const tags = Object.keys(LANGUAGES).sort();
  return tags.find((each) => each.toLowerCase() === wanted) ?? tags.find((each) => baseOf(each) === baseOf(wanted));
}

/**
 * The same, or else English.
 * @param {string | null | undefined} tag
 */
export const chooseLanguage = (tag) => findLanguage(tag) ?? "en";

/** @param {string} language one of `LANGUAGES` */
export const factsOf = (language) => /** @type {import("./types.js").LanguageFacts} */ (LANGUAGES[language]);
