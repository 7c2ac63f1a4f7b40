/**
 * The plurals of a language that has a form for one and a form for the rest.
 * @param {string} language
 */
export function plurals(language) {
  const rules = new Intl.PluralRules(language);
  /** @type {(count: number, one: string, other: string) => string} */
  const form = (count, one, other) => (rules.select(count) === "one" ? one : other);
  /** The number, then its noun. @type {typeof form} */
  const counted = (count, one, other) => `${count.toLocaleString(language)} ${form(count, one, other)}`;
  return { form, counted };
}
