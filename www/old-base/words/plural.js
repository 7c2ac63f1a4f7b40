/** Long enough for the board to have opened. */
const IDLE_MS = 1000;

/**
 * The first of each kind of `Intl` object takes some 30 ms to make, so it is made a little later, or at its first use.
 * @template Made
 * @param {() => Made} make
 */
function prepared(make) {
  /** @type {Made | undefined} */
  let made;
  const get = () => (made ??= make());
  globalThis.window?.setTimeout(get, IDLE_MS);
  return get;
}

/**
 * Joins words as in "A, B and C".
 * @param {string} language
 */
export function lists(language) {
  const conjunction = prepared(() => new Intl.ListFormat(language));
  return (/** @type {string[]} */ items) => (items.length < 2 ? items.join() : conjunction().format(items));
}

/**
 * The plurals of a language that has a form for one and a form for the rest.
 * @param {string} language
 */
export function plurals(language) {
  const rules = prepared(() => new Intl.PluralRules(language));
  /** @type {(count: number, one: string, other: string) => string} */
  const form = (count, one, other) => (rules().select(count) === "one" ? one : other);
  /** The number, then its noun. @type {typeof form} */
  const counted = (count, one, other) => `${count.toLocaleString(language)} ${form(count, one, other)}`;
  return { form, counted };
}
