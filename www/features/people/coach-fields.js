// The parts of the agreement that are about the computer: as an opponent, and as a coach.
import { h } from "../../dom.js";
import { LEVELS } from "../../levels.js";

/** @import { Agreement, Context, Player, Terms, Words } from "./context.js" */
/** @import { Binding, Form } from "../../shell/controls/form.js" */

/** Gentle, yet not as careless as level 1. */
const FIRST_LEVEL = 2;

/**
 * @param {Form} form
 * @param {() => Agreement} draft
 * @param {Context} context
 * @param {() => void} swapColors so that the person keeps their name and help
 */
export function opponentFields(form, draft, { words: { opponent: words }, common }, swapColors) {
  /** Kept while two people are chosen, in case the choice is changed back. @type {NonNullable<Terms["computer"]>} */
  let seat = { side: "light", level: FIRST_LEVEL };
  form.follow(() => {
    seat = draft().terms.computer ?? seat;
  });
  /** @type {Binding<boolean>} */
  const plays = {
    get: () => draft().terms.computer !== null,
    set(wanted) {
      draft().terms.computer = wanted ? seat : null;
    },
  };
  /** @type {Binding<number>} */
  const level = { get: () => seat.level, set: (chosen) => Object.assign(seat, { level: chosen }) };
  /** @type {Binding<Player>} */
  const side = { get: () => seat.side, set: (chosen) => chosen === seat.side || swapColors() };

  const levels = form.choice(
    level,
    words.strength,
    LEVELS.map(({ level, code }) => [code, words.level(Number(level), common.levels[code] ?? "")]),
  );
  levels.classList.add("levels");
  const sides = form.choice(side, words.side, [
    ["dark", common.player.dark],
    ["light", common.player.light],
  ]);
  const who = form.choice(plays, words.question, [
    [false, words.twoPeople],
    [true, words.alone],
  ]);
  return h("div", {}, who, form.when(plays.get, h("div", {}, levels, sides)));
}

/** @param {Terms} terms */
export const whoMayAsk = ({ advice: { dark, light } }) =>
  dark ? (light ? "both" : "dark") : light ? "light" : "nobody";

/**
 * @param {Form} form
 * @param {() => Agreement} draft
 * @param {Words} words
 */
export function adviceField(form, draft, { advice: words }) {
  /** @type {Binding<string>} */
  const allowed = {
    get: () => whoMayAsk(draft().terms),
    set(who) {
      draft().terms.advice = { dark: who === "both" || who === "dark", light: who === "both" || who === "light" };
    },
  };
  return form.choice(allowed, words.question, Object.entries(words.choices));
}
