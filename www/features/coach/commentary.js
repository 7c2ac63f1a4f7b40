// What the review says about one position of a game.
import { label, narrator, other } from "../../words/narrator.js";
import { explain } from "./explain.js";

/** @import { Context } from "./context.js" */
/** @import { Explanation } from "./explain.js" */
/** @import { Review } from "./review.js" */
/** @import { Note } from "./types.js" */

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
 * @param {Note} note
 */
export function sayStanding(context, { ahead, discs_mislead }) {
  const words = context.words.review;
  const { name } = narrator(context);
  if (!ahead) return words.even;
  return discs_mislead ? words.despiteDiscs(name(ahead), name(other(ahead))) : words.standsBetter(name(ahead));
}

/**
 * @param {Context} context
 * @param {Note} note
 */
export function sayNumbers(context, { margin, exact, next }) {
  const words = context.words.review;
  const value = words.value(figure(context, margin, exact, "exceptZero"));
  if (!next) return value;
  const [played, best] = [label(next.square), label(next.best.square)];
  const cost = words.nextCosts(played, figure(context, next.loss, exact, "never"), best);
  return narrator(context).join(value, played === best ? words.nextIsBest(played) : cost);
}

/**
 * The turning point or good move that follows `at` moves, if there is one.
 * @param {Context} context
 * @param {Review} review
 * @param {number} at
 * @returns {Explanation | undefined}
 */
export function explainMoment(context, review, at) {
  const next = review.notes[at]?.next;
  if (!next || !review.moments.includes(at)) return undefined;
  const words = context.words.review;
  const tell = narrator(context);
  const { text, signs } = explain(context, next.player, next.best);
  const [name, played, best] = [tell.name(next.player), label(next.square), label(next.best.square)];
  if (played === best) return { text: tell.join(words.goodMove(at + 1), words.found(name, played), text), signs };
  return {
    text: tell.join(words.turningPoint(at + 1), words.missed(name, played, best), text),
    signs: { ...signs, marks: [next.square] },
  };
}
