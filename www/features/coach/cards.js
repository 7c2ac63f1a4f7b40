// What Talk it over says at each of its stops.
import { label, narrator } from "../../words/narrator.js";
import { BARE, describeBoxes, explainFault, explainMove } from "./explain.js";

/** @import { Context, Habit, Moment, Player, Side } from "./context.js" */
/** @typedef {Pick<Side, "heading" | "spoken" | "message" | "scene">} Card */

/**
 * @param {Context} context
 * @param {string} heading
 * @param {import("./explain.js").Explanation} explanation
 * @param {string | false | null} [more]
 * @returns {Card}
 */
const card = (context, heading, { text, scene }, more) => ({
  heading,
  spoken: describeBoxes(context, scene),
  message: narrator(context).join(text, more),
  scene,
});

/**
 * A mistake, as a question.
 * @param {Context} context
 * @param {Moment} moment
 */
export function questionCard(context, { player, square, case: { reason } }) {
  const { reasons, review: words } = context.words;
  const fault = explainFault(context, player, square, reason);
  const spoken = narrator(context).join(words.played(label(square)), describeBoxes(context, fault.scene));
  return { ...card(context, reason ? reasons[reason.kind].ask : words.findBetter, fault), spoken };
}

/**
 * The judgment on a try at a mistake's position.
 * @param {Context} context
 * @param {Moment} moment
 * @param {string} tried
 */
export function attemptCard(context, moment, tried) {
  const words = context.words.review;
  const { player, case: best } = moment;
  if (tried === best.square) return card(context, words.found(label(tried)), explainMove(context, player, best));
  if (moment.sound.includes(tried)) {
    const text = words.asGood(label(best.square));
    return card(context, words.found(label(tried)), { text, scene: { ...BARE, stars: [tried, best.square] } });
  }
  const reason = moment.unsound.find(({ square }) => square === tried)?.reason ?? null;
  const heading = tried === moment.square ? words.sameMove : words.tryAnother;
  return card(context, heading, explainFault(context, player, tried, reason));
}

/**
 * The better move for a mistake, or the praise for a good one.
 * @param {Context} context
 * @param {Moment} moment
 */
export function answerCard(context, { kind, player, case: best }) {
  const { review: words, proof } = context.words;
  const heading = (kind === "mistake" ? words.stronger : words.wellPlayed)(label(best.square));
  const wins = kind === "mistake" && !best.reason && best.proof === "wins" && proof.wins;
  return card(context, heading, explainMove(context, player, best), wins);
}

/**
 * @param {Context} context
 * @param {Habit | null} habit
 * @returns {Card}
 */
export function habitCard(context, habit) {
  const words = context.words.habit;
  if (!habit) return { heading: words.none.title, message: words.none.tip, scene: BARE };
  const { idea, mistakes, grabbing, earlier_games } = habit;
  const evidence =
    idea === "grabbing" && grabbing ? words.grabbed(grabbing.times, grabbing.chances) : words.cost(mistakes);
  const message = narrator(context).join(evidence, earlier_games > 0 && words.before, words.ideas[idea].tip);
  return { heading: words.ideas[idea].title, message, scene: BARE };
}
