// Puts the coach's facts into sentences, and into signs on the board.
import { label, narrator, other } from "../../words/narrator.js";

/** @import { Context, Player } from "./context.js" */
/** @import { Nudge, Reason, Recommendation } from "./types.js" */
/** @typedef {{ stars?: string[], marks?: string[], boxes?: string[] }} Signs */
/** @typedef {{ text: string, signs: Signs }} Explanation */

/**
 * @param {Context} context
 * @param {Player} mover
 * @param {Reason} reason
 * @returns {Explanation}
 */
function explainReason(context, mover, reason) {
  const words = context.words.reason;
  const tell = narrator(context);
  const opponent = tell.name(other(mover));
  const rival = "rival" in reason ? label(reason.rival) : "";
  const corner = "corner" in reason ? label(reason.corner) : "";
  const line = "line" in reason ? words.line(reason.line.map(label)) : "";
  /** @type {(text: string, boxes?: string[]) => Explanation} */
  const says = (text, boxes = "corner" in reason ? [reason.corner] : []) => ({
    text,
    signs: { boxes, marks: "rival" in reason ? [reason.rival] : [] },
  });

  switch (reason.kind) {
    case "forces_pass":
      return says(words.forces_pass(opponent));
    case "keeps_corner_shut":
      return says(words.keeps_corner_shut(rival, opponent, corner));
    case "wins_corner":
      return says(words.wins_corner(corner, line));
    case "saves_corner":
      return says(words.saves_corner(rival, corner, line));
    case "gives_up_corner":
      return says(words.gives_up_corner(corner));
    case "stable_discs":
      return says(words.stable_discs(reason.discs.length), reason.discs);
    case "last_in_region":
      return says(words.last_in_region(tell.list(reason.region)), reason.region);
    case "fewer_replies":
      return says(words.fewer_replies(opponent, reason.replies.length, rival, reason.instead_of), reason.replies);
    default:
      return says(words[reason.kind]);
  }
}

/**
 * The reasons for a move and any proof. Only the first reason is drawn, so that a box has one meaning.
 * @param {Context} context
 * @param {Player} mover
 * @param {Recommendation} recommendation
 * @returns {Explanation}
 */
export function explain(context, mover, { square, reasons, proof }) {
  const parts = reasons.map((reason) => explainReason(context, mover, reason));
  return {
    text: narrator(context).join(...parts.map(({ text }) => text), proof && context.words.proof[proof]),
    signs: { ...parts[0]?.signs, stars: [square] },
  };
}

/**
 * @param {Context} context
 * @param {Player} mover
 * @param {Nudge} nudge
 * @returns {Explanation}
 */
export function explainNudge(context, mover, nudge) {
  const words = context.words.advice.nudge;
  const tell = narrator(context);
  switch (nudge.kind) {
    case "edge":
      return { text: words.edge[nudge.edge], signs: { boxes: nudge.squares } };
    case "region":
      return { text: words.region(tell.list(nudge.region)), signs: { boxes: nudge.region } };
    case "quarter":
      return { text: words.quarter[nudge.quarter], signs: {} };
    case "replies":
      return { text: words.replies(tell.name(other(mover))), signs: {} };
    default:
      return { text: words[nudge.kind], signs: {} };
  }
}

/**
 * What the signs show, for those who cannot see them.
 * @param {Context} context
 * @param {Signs} signs
 */
export function describeSigns(context, signs) {
  const tell = narrator(context);
  const kinds = /** @type {const} */ (["stars", "marks", "boxes"]);
  return tell.join(...kinds.map((kind) => !!signs[kind]?.length && context.words.drawn[kind](tell.list(signs[kind]))));
}
