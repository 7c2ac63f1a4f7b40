import { sayTime } from "../../words/time.js";
import { PLAYERS } from "./chairs.js";
import { presetOf } from "./rule-fields.js";

/** @import { Context, Player, Seating } from "./context.js" */

/**
 * Calls each side by its player's name, or else by its color.
 * @param {Context} context
 * @param {Seating} seating
 * @returns {(player: Player) => string}
 */
export const calling =
  ({ common }, { agreement: { names, terms } }) =>
  (player) =>
    (terms.computer?.side === player ? common.computer : names[player]) || common.player[player];

/**
 * Who may ask for advice, if that is not everyone.
 * @param {Context} context
 * @param {Seating} seating
 */
export function adviceLimit(context, seating) {
  const { advice, computer } = seating.agreement.terms;
  const people = PLAYERS.filter((player) => computer?.side !== player);
  const [only, ...rest] = people.filter((player) => advice[player]);
  if (!only) return context.words.summary.noAdvice;
  return rest.length + 1 < people.length && context.words.summary.adviceFor(calling(context, seating)(only));
}

/**
 * The agreement in a line: the rules, and whatever is not as usual.
 * @param {Context} context
 * @param {Seating} seating
 */
export function summarize(context, seating) {
  const words = context.words.summary;
  const { rules, terms } = seating.agreement;
  const points = [
    words.rules[presetOf(rules) ?? "own"],
    rules.head_start && words.headStart(calling(context, seating)(rules.head_start.player), rules.head_start.corners),
    terms.takebacks !== "free" && words.takebacks[terms.takebacks],
    adviceLimit(context, seating),
    terms.stop_at !== null && words.stop(sayTime(terms.stop_at, context.language)),
    seating.match_terms.even_opening && words.evenOpening,
    seating.match_terms.resigning && words.resigning,
    seating.home && words.twoHomes,
  ];
  return points.filter(Boolean).join(" · ");
}
