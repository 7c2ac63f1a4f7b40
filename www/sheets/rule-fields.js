import { Table } from "../../generated/table/table.js";
import { h } from "../dom.js";
import { bind } from "./form.js";

/** @import { Agreement, Player, Rules, Words } from "../types.js" */
/** @import { Form } from "./form.js" */

export const HOUSE_RULES = /** @type {const} */ (["opening", "first", "stuck", "discs"]);
const PRESETS = /** @type {const} */ (["neighborhood", "classic"]);

/**
 * The choices of one question in the catalog, as a form takes them.
 * @template {string} Value
 * @param {Record<Value, { label: string, hint: string }>} choices
 * @returns {[Value, string, string][]}
 */
export const choicesOf = (choices) =>
  /** @type {Value[]} */ (Object.keys(choices)).map((value) => [value, choices[value].label, choices[value].hint]);

/**
 * One house rule in a sentence.
 * @param {Words} words
 * @param {Rules} rules
 * @param {(typeof HOUSE_RULES)[number]} rule
 */
export function explainRule(words, rules, rule) {
  /** @type {Record<string, { hint: string }>} */
  const choices = words.sheets.rules[rule].choices;
  return choices[rules[rule]]?.hint ?? "";
}

/**
 * The preset that these rules are, a head start aside.
 * @param {Rules} rules
 */
export const presetOf = (rules) =>
  PRESETS.find((name) => HOUSE_RULES.every((rule) => Table.preset(name)[rule] === rules[rule]));

/**
 * @param {Form} form
 * @param {() => Agreement} draft
 * @param {Words} words
 */
export function presetField(form, draft, { sheets: { rules } }) {
  const preset = {
    get: () => presetOf(draft().rules),
    /** @param {string | undefined} name */
    set: (name) => name && Object.assign(draft().rules, Table.preset(name)),
  };
  return form.choice(preset, rules.preset.question, choicesOf(rules.preset.choices));
}

/**
 * @param {Form} form
 * @param {() => Agreement} draft
 * @param {Words} words
 */
export const houseRuleFields = (form, draft, { sheets: { rules } }) =>
  HOUSE_RULES.map((rule) => {
    /** @type {Record<string, { label: string, hint: string }>} */
    const choices = rules[rule].choices;
    /** @type {import("./form.js").Binding<string>} */
    const value = bind(() => draft().rules, rule);
    return form.choice(value, rules[rule].question, choicesOf(choices));
  });

/**
 * @param {Form} form
 * @param {() => Agreement} draft
 * @param {Words} words
 */
export function headStartFields(form, draft, words) {
  const { headStart } = words.sheets.agreement;
  const start = () => draft().rules.head_start;
  /**
   * @param {Player | undefined} player
   * @param {number} corners
   */
  const give = (player, corners) => {
    draft().rules.head_start = player ? { player, corners } : null;
  };
  /** @type {import("./form.js").Binding<Player | undefined>} */
  const receiver = { get: () => start()?.player, set: (player) => give(player, start()?.corners ?? 1) };
  const who = form.choice(receiver, headStart.question, [
    [undefined, headStart.nobody],
    ["dark", words.table.player.dark],
    ["light", words.table.player.light],
  ]);
  const howMany = form.choice(
    { get: () => start()?.corners ?? 1, set: (corners) => give(start()?.player, corners) },
    headStart.howMany,
    [1, 2, 3, 4].map((corners) => [corners, String(corners)]),
  );
  return h(
    "div",
    {},
    who,
    form.when(() => Boolean(start()), howMany),
  );
}
