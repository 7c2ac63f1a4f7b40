import { inALine, presetOf } from "../../words/games.js";
import { sayTime } from "../../words/time.js";
import { PLAYERS } from "./chairs.js";

/** @import { Context, Seating, Translate } from "../../types.js" */
/** @import { Calling } from "./chairs.js" */

/**
 * Who may ask for advice, if that is not everyone.
 * @param {Translate} t
 * @param {Seating} seating
 * @param {Calling} call
 */
export function adviceLimit(t, { terms: { advice, computer } }, call) {
  const people = PLAYERS.filter((player) => computer?.side !== player);
  const [only, ...rest] = people.filter((player) => advice[player]);
  if (!only) return t("people-summary-no-advice");
  return rest.length + 1 < people.length && t("people-summary-advice-for", { name: call(only) });
}

/**
 * The agreement in a line: the rules, and whatever is not as usual.
 * @param {Context} context
 * @param {Seating} seating
 * @param {Calling} call
 */
export function summarize({ t, language }, seating, call) {
  const { rules, terms } = seating;
  const start = rules.head_start;
  return inALine(
    t(`game-rules-${presetOf(rules)}`),
    start && t("people-summary-head-start", { name: call(start.player), count: start.corners }),
    terms.takebacks !== "free" && t(`people-summary-takebacks-${terms.takebacks}`),
    adviceLimit(t, seating, call),
    terms.stop_at !== null && t("people-summary-stop", { time: sayTime(terms.stop_at, language) }),
    terms.even_opening && t("people-summary-even-opening"),
    terms.resigning && t("people-summary-resigning"),
  );
}
