/** @import { Rules } from "../../types.js" */

export const HOUSE_RULES = /** @type {const} */ (["opening", "first", "stuck", "discs"]);

/**
 * One house rule in a sentence.
 * @param {typeof import("./rules/en.js").default} words
 * @param {Rules} rules
 * @param {(typeof HOUSE_RULES)[number]} rule
 */
export function explainRule(words, rules, rule) {
  /** @type {Record<string, { hint: string }>} */
  const choices = words[rule].choices;
  return choices[rules[rule]]?.hint ?? "";
}
