// The first step of the page: which board, as controls and as attributes.
import { read_games } from "../../../module/index.js";
import { choice, menu, textField } from "../../../shell/controls/form.js";
import { html } from "../../../shell/controls/html.js";
import { callout } from "../../../shell/controls/text.js";
import { optionsOf } from "./options.js";

/** @import { Rules, Translate } from "../../../types.js" */
/** @import { Attributes } from "../../../platform/embedding/code.js" */

/** What a board does without the attribute. It has no usual language: that would be the page's around it. */
export const USUAL = { mode: "play", rules: "neighborhood", moves: "", opponent: "", theme: "auto", lang: "" };

/** @typedef {typeof USUAL} Choices */

/** @param {Rules} rules */
function rulesAsText({ head_start: start, ...rules }) {
  const usual = ["fixed", "dark", "pass", "shared"];
  const changes = Object.entries(rules).filter(([, value]) => !usual.includes(String(value)));
  const all = [...changes.map((rule) => rule.join(":")), start && `head_start:${start.player}${start.corners}`];
  return ["neighborhood", ...all].filter(Boolean).join(",");
}

/**
 * The attributes that show a pasted game, in any form that the game can import, or what is wrong with it.
 * @param {Translate} t
 * @param {string} text
 */
function pastedGame(t, text) {
  if (text.trim() === "") return t("snippet-no-moves");
  const { games, problems } = read_games(text);
  const [game] = games;
  if (!game) return problems[0]?.move ? t("snippet-bad-move", { move: problems[0].move }) : t("snippet-unreadable");
  if (games.length > 1) return t("snippet-several-games");
  const { rules, setup, moves } = game.to_json();
  const position = setup ? setup.board + (setup.turn === "dark" ? "X" : "O") : "";
  return { rules: rulesAsText(rules), position, moves };
}

/**
 * @param {Translate} t
 * @param {Choices} choices
 * @returns {{ attributes?: Attributes, fault?: string }}
 */
export function boardOf(t, { mode, rules, moves, opponent, theme, lang }) {
  const game = mode === "play" ? { rules, opponent } : mode === "replay" && pastedGame(t, moves);
  if (typeof game === "string") return { fault: game };
  /** @type {Record<string, string>} */
  const usual = USUAL;
  const all = Object.entries({ mode, ...game, theme, lang });
  return { attributes: all.filter(([name, value]) => value && value !== usual[name]) };
}

/**
 * @param {Translate} t
 * @param {Choices} choices is changed in place
 * @param {string} [fault]
 */
export function choiceFields(t, choices, fault) {
  const options = optionsOf(t);
  /** @param {keyof Choices} name */
  const bound = (name) => ({ value: choices[name], set: (/** @type {string} */ value) => (choices[name] = value) });
  /** @param {keyof typeof options} name */
  const option = (name) => ({ ...options[name], ...bound(name) });
  return [
    choice(option("mode")),
    choices.mode === "play" && [choice(option("rules")), menu(option("opponent"))],
    choices.mode === "replay" && textField({ label: t("snippet-moves"), ...bound("moves") }),
    html`<div aria-live="polite">${fault && callout(fault, { warning: true })}</div>`,
    menu(option("theme")),
    menu(option("lang")),
  ];
}
