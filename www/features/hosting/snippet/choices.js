// The first step of the page: which board, as controls and as attributes.
import { h } from "../../../dom.js";
import { decode_link } from "../../../module/index.js";
import { bind, choicesOf } from "../../../shell/controls/form.js";
import { LANGUAGES } from "../../../words/languages.js";

/** @import { Form } from "../../../shell/controls/form.js" */
/** @import { Rules } from "../context.js" */
/** @import { Attributes } from "./code.js" */

/** What a board does without the attribute. */
export const USUAL = { mode: "play", rules: "neighborhood", moves: "", opponent: "", theme: "auto", lang: "en" };

/** @typedef {typeof USUAL} Choices */
/** @typedef {typeof import("./words/en.js").default} Words */

/** @param {Rules} rules */
const rulesAsText = ({ head_start: start, ...rules }) =>
  [
    "neighborhood",
    ...Object.entries(rules).map((rule) => rule.join(":")),
    start && `head_start:${start.player}${start.corners}`,
  ]
    .filter(Boolean)
    .join(",");

/**
 * The attributes that show a pasted game. What cannot be read is left for the board to explain.
 * @param {string} text
 */
function pastedGame(text) {
  const reading = text.includes("game=") && decode_link(text);
  if (!reading || "fault" in reading) return { moves: text.replace(/[\s,]/g, "") };
  const { rules, setup, moves } = reading.saved.game;
  const position = setup ? setup.board + (setup.turn === "dark" ? "X" : "O") : "";
  return { rules: rulesAsText(rules), position, moves };
}

/**
 * @param {Choices} choices
 * @returns {Attributes}
 */
export function attributesOf({ mode, rules, moves, opponent, theme, lang }) {
  const game = mode === "play" ? { rules, opponent } : mode === "replay" && pastedGame(moves);
  /** @type {Record<string, string>} */
  const usual = USUAL;
  return Object.entries({ mode, ...game, theme, lang }).filter(([name, value]) => value && value !== usual[name]);
}

/**
 * @param {Form} form
 * @param {Choices} choices
 * @param {Words} words
 */
export function choiceFields(form, choices, words) {
  /** @param {keyof Choices} name */
  const value = (name) => bind(() => choices, name);
  /**
   * @param {keyof Choices} name
   * @param {string} label
   * @param {[value: string, label: string][]} options
   */
  function menu(name, label, options) {
    const items = options.map(([value, text]) => h("option", { value, selected: value === choices[name] }, text));
    /** @type {HTMLSelectElement} */
    const select = h("select", { onchange: () => form.change(() => value(name).set(select.value)) }, ...items);
    return h("label", { class: "field" }, h("b", {}, label), select);
  }

  const { preset } = words.rules;
  /** @type {[string, string][]} */
  const levels = [1, 2, 3, 4, 5, 6, 7, 8].map((level) => [String(level), words.level(level)]);
  const playing = h(
    "div",
    {},
    form.choice(value("rules"), preset.question, choicesOf(preset.choices)),
    menu("opponent", words.opponent, [["", words.twoPeople], ...levels]),
  );
  return [
    form.choice(value("mode"), words.mode, Object.entries(words.modes)),
    form.when(() => choices.mode === "play", playing),
    form.when(() => choices.mode === "replay", form.text(value("moves"), words.moves, { spellcheck: "false" })),
    menu("theme", words.colors, Object.entries(words.themes)),
    menu(
      "lang",
      words.language,
      Object.entries(LANGUAGES).map(([tag, { name }]) => [tag, name]),
    ),
  ];
}
