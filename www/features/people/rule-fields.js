import { h } from "../../dom.js";
import { bind, choicesOf } from "../../old-base/controls/form.js";
import { HOUSE_RULES } from "../../old-base/words/house-rules.js";
import { preset as presetRules } from "../../platform/archive.js";

/** @import { Agreement, Player, Rules, Words } from "./context.js" */
/** @import { Form } from "../../old-base/controls/form.js" */

const PRESETS = /** @type {const} */ (["neighborhood", "classic"]);

/**
 * The preset that these rules are, a head start aside.
 * @param {Rules} rules
 */
export const presetOf = (rules) =>
  PRESETS.find((name) => HOUSE_RULES.every((rule) => presetRules(name)[rule] === rules[rule]));

/**
 * @param {Form} form
 * @param {() => Agreement} draft
 * @param {Words} words
 */
export function presetField(form, draft, { rules }) {
  const preset = {
    get: () => presetOf(draft().rules),
    /** @param {string | undefined} name */
    set: (name) => name && Object.assign(draft().rules, presetRules(name)),
  };
  return form.choice(preset, rules.preset.question, choicesOf(rules.preset.choices));
}

/**
 * @param {Form} form
 * @param {() => Agreement} draft
 * @param {Words} words
 */
export const houseRuleFields = (form, draft, { rules }) =>
  HOUSE_RULES.map((rule) => {
    /** @type {Record<string, { label: string, hint: string }>} */
    const choices = rules[rule].choices;
    /** @type {import("../../old-base/controls/form.js").Binding<string>} */
    const value = bind(() => draft().rules, rule);
    return form.choice(value, rules[rule].question, choicesOf(choices));
  });

/**
 * @param {Form} form
 * @param {() => Agreement} draft
 * @param {Words} words
 * @param {(player: Player) => string} call
 */
export function headStartFields(form, draft, words, call) {
  const { headStart } = words.agreement;
  const start = () => draft().rules.head_start;
  /**
   * @param {Player | undefined} player
   * @param {number} corners
   */
  const give = (player, corners) => {
    draft().rules.head_start = player ? { player, corners } : null;
  };
  /** @type {import("../../old-base/controls/form.js").Binding<Player | undefined>} */
  const receiver = { get: () => start()?.player, set: (player) => give(player, start()?.corners ?? 1) };
  const who = form.choice(receiver, headStart.question, [
    [undefined, headStart.nobody],
    ["dark", h("bdi", {}, call("dark"))],
    ["light", h("bdi", {}, call("light"))],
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
