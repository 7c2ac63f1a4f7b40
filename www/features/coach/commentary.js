// What the review says about one position of a game.
import { narrator, other } from "../../words/narrator.js";

/** @import { Context, Review } from "./context.js" */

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
