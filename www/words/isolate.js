// A name in Hebrew or Arabic would otherwise pull the words and numbers around it into its own order.

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const ISOLATED = /\u2068[^\u2066-\u2069]*\u2069/g;

/**
 * Users' text, made safe to stand in a sentence. Text that runs left to right, as the game's languages do, needs nothing.
 * @param {string} text
 */
export const isolate = (text) =>
  RIGHT_TO_LEFT.test(text.replace(ISOLATED, "")) ? `\u2068${text.replace(/[\u2066-\u2069]/g, "")}\u2069` : text;

/** @type {(value: unknown) => unknown} */
const isolateAll = (value) =>
  typeof value === "string" ? isolate(value) : Array.isArray(value) ? value.map(isolateAll) : value;

/**
 * A catalog whose sentences isolate whatever text they are given.
 * @template Words
 * @param {Words} words
 * @returns {Words}
 */
export function isolating(words) {
  /** @type {unknown} */
  let safe = words;
  if (typeof words === "function") safe = (/** @type {unknown[]} */ ...facts) => words(...facts.map(isolateAll));
  else if (Array.isArray(words)) safe = words.map(isolating);
  else if (words?.constructor === Object) {
    safe = Object.fromEntries(Object.entries(words).map(([key, entry]) => [key, isolating(entry)]));
  }
  return /** @type {Words} */ (safe);
}
