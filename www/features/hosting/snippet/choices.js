// The first step of the page: which board, as controls and as attributes.

import { h } from "../../../dom.js";
import { LEVELS } from "../../../levels.js";
import { read_games } from "../../../module/index.js";
import { bind, choicesOf, field } from "../../../old-base/controls/form.js";
import { callout } from "../../../old-base/controls/text.js";
import { LANGUAGES } from "../../../words/languages.js";

/** @import { Form } from "../../../old-base/controls/form.js" */
/** @import { Rules } from "../context.js" */
/** @import { Attributes } from "./code.js" */

/** What a board does without the attribute. It has no usual language: that would be the page's around it. */
export const USUAL = { mode: "play", rules: "neighborhood", moves: "", opponent: "", theme: "auto", lang: "" };

/** @typedef {typeof USUAL} Choices */
/** @typedef {typeof import("./words/en.js").default} Words */

/** @param {Rules} rules */
function rulesAsText({ head_start: start, ...rules }) {
  const usual = ["fixed", "dark", "pass", "shared"];
  const changes = Object.entries(rules).filter(([, value]) => !usual.includes(value));
  const all = [...changes.map((rule) => rule.join(":")), start && `head_start:${start.player}${start.corners}`];
  return ["neighborhood", ...all].filter(Boolean).join(",");
}

/**
 * The attributes that show a pasted game, in any form that the game can import, or what is wrong with it.
 * @param {string} text
 * @param {Words} words
 */
function pastedGame(text, words) {
  if (text.trim() === "") return words.noMoves;
  const { games, problems } = read_games(text);
  const [game] = games;
  if (!game) return problems[0]?.move ? words.badMove(problems[0].move) : words.unreadable;
  if (games.length > 1) return words.severalGames;
  const { rules, setup, moves } = game.to_json();
  const position = setup ? setup.board + (setup.turn === "dark" ? "X" : "O") : "";
  return { rules: rulesAsText(rules), position, moves };
}

/**
 * @param {Choices} choices
 * @param {Words} words
 * @returns {{ attributes?: Attributes, fault?: string }}
 */
export function boardOf({ mode, rules, moves, opponent, theme, lang }, words) {
  const game = mode === "play" ? { rules, opponent } : mode === "replay" && pastedGame(moves, words);
  if (typeof game === "string") return { fault: game };
  /** @type {Record<string, string>} */
  const usual = USUAL;
  const all = Object.entries({ mode, ...game, theme, lang });
  return { attributes: all.filter(([name, value]) => value && value !== usual[name]) };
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
    return field(label, select);
  }

  const { preset } = words.rules;
  /** @type {[string, string][]} */
  const levels = LEVELS.map(({ level }) => [level, words.level(Number(level))]);
  const playing = h(
    "div",
    {},
    form.choice(value("rules"), preset.question, choicesOf(preset.choices)),
    menu("opponent", words.opponent, [["", words.twoPeople], ...levels]),
  );

  const problem = h("div", { "aria-live": "polite" });
  form.follow(() => {
    const { fault = "" } = boardOf(choices, words);
    if (problem.textContent !== fault) problem.replaceChildren(fault && callout(fault, { warning: true }));
  });
  const moves = form.text(value("moves"), words.moves, { spellcheck: "false", autocapitalize: "off" });

  return [
    form.choice(value("mode"), words.mode, Object.entries(words.modes)),
    form.when(() => choices.mode === "play", playing),
    form.when(() => choices.mode === "replay", h("div", {}, moves, problem)),
    menu("theme", words.colors, Object.entries(words.themes)),
    menu(
      "lang",
      words.language,
      Object.entries(LANGUAGES).map(([tag, { name }]) => [tag, name]),
    ),
  ];
}
