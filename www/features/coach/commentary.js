// What the review says about one position of a game.
import { label, narrator, other } from "../../words/narrator.js";

/** @import { Context, Review } from "./context.js" */

/**
 * A value in discs: whole if it is proven, and otherwise marked as an estimate.
 * @param {Context} context
 * @param {number} discs
 * @param {boolean} exact
 * @param {"exceptZero" | "never"} signDisplay
 */
export function figure({ language }, discs, exact, signDisplay) {
  const digits = exact ? 0 : 1;
  const text = discs.toLocaleString(language, {
    signDisplay,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  return exact ? text : `≈${text}`;
}

/**
 * @param {Context} context
 * @param {Review} review
 * @param {number} at
 */
export function sayStanding(context, { standings }, at) {
  const words = context.words.review;
  const { name } = narrator(context);
  const { ahead, discs_mislead } = standings[at] ?? {};
  if (!ahead) return words.even;
  return discs_mislead ? words.despiteDiscs(name(ahead), name(other(ahead))) : words.standsBetter(name(ahead));
}

/**
 * @param {Context} context
 * @param {Review} review
 * @param {number} at
 */
export function sayNumbers(context, { standings, moves }, at) {
  const words = context.words.moves;
  const [{ margin = 0, exact = false } = {}, next] = [standings[at], moves[at]];
  const value = words.value(figure(context, margin, exact, "exceptZero"));
  if (!next) return value;
  const [played, best] = [label(next.square), label(next.best)];
  const cost = words.nextCosts(played, figure(context, next.loss, exact, "never"), best);
  return narrator(context).join(value, played === best ? words.nextIsBest(played) : cost);
}
