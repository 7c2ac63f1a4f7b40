// Puts the coach's facts into sentences, and into signs on the board.
//
// Each sign has one meaning: a star is a good move, a cross a weaker one, a box what the sentence is
// about, and small numbered discs the play to expect.
import { isolate } from "../../words/isolate.js";
import { label, narrator, other } from "../../words/narrator.js";

/** @import { Scene } from "../../board/painter.js" */
/** @import { Case, Context, Merit, Player } from "./context.js" */
/** @typedef {{ text: string, scene: Partial<Scene> }} Explanation */

/** The board without its everyday marks, so that it shows one idea. */
export const BARE = { dots: [], last: [] };

/**
 * The one square that a reason names, if any.
 * @param {Merit} reason
 */
const pointOf = (reason) =>
  "corner" in reason ? reason.corner : "gap" in reason ? reason.gap : "reply" in reason ? reason.reply : null;

/**
 * What a reason counts, for the better move and for the rival, and which squares show it before either is played.
 * @param {Merit} reason
 * @returns {{ counts?: number[], ofMove?: string[], ofRival?: string[] }}
 */
function measure(reason) {
  switch (reason.kind) {
    case "stable_discs":
      return { counts: [reason.discs.length], ofMove: reason.discs };
    case "last_in_region":
      return { counts: [reason.region.length], ofMove: reason.region };
    case "parity":
      return { counts: [reason.region.length, reason.even.length], ofMove: reason.region, ofRival: reason.even };
    case "quiet":
      return { ofRival: reason.outside };
    case "fewer_replies":
    case "fewer_safe_replies":
      return { counts: [reason.replies.length, reason.rival_replies.length] };
    case "flips_fewer":
      return {
        counts: [reason.flips.length, reason.rival_flips.length],
        ofMove: reason.flips,
        ofRival: reason.rival_flips,
      };
    case "wall":
      return { counts: [reason.wall.length], ofRival: reason.wall };
    case "frontier":
      return { counts: [reason.frontier.length, reason.rival_frontier.length] };
    case "breaks_wall":
      return { ofRival: reason.discs };
    case "more_moves":
      return { counts: [reason.moves, reason.rival_moves] };
    default:
      return {};
  }
}

/**
 * One side of a reason, and why it matters.
 * @param {Context} context
 * @param {"merit" | "fault"} side
 * @param {Player} mover
 * @param {Merit} reason
 * @param {string} rival
 */
function say(context, side, mover, reason, rival) {
  const { reasons, line } = context.words;
  const tell = narrator(context);
  const [count = 0, against = 0] = measure(reason).counts ?? [];
  const facts = {
    rival: label(rival),
    other: isolate(tell.name(other(mover))),
    square: label(pointOf(reason) ?? ""),
    line: "line" in reason ? line(reason.line.map(label)) : "",
    count,
    against,
  };
  return tell.join(reasons[reason.kind][side](facts), reasons[reason.kind].why);
}

/**
 * Why a move is good: its one reason or, without one, the play to expect.
 * @param {Context} context
 * @param {Player} mover
 * @param {Case} case
 * @returns {Explanation}
 */
export function explainMove(context, mover, { square, reason, rival, line }) {
  const { words } = context;
  if (!reason || !rival) {
    if (line.length < 2) return { text: "", scene: { ...BARE, stars: [square] } };
    const text = words.expected(words.line(line.map((next) => label(next.square))));
    return { text, scene: { ...BARE, nextMoves: line } };
  }
  const point = pointOf(reason);
  const boxes = (measure(reason).ofMove ?? (point ? [point] : [])).filter((each) => each !== square);
  return { text: say(context, "merit", mover, reason, rival), scene: { ...BARE, stars: [square], boxes } };
}

/**
 * What is wrong with a move, without giving the better one away.
 * @param {Context} context
 * @param {Player} mover
 * @param {string} square
 * @param {Merit | null} reason
 * @returns {Explanation}
 */
export function explainFault(context, mover, square, reason) {
  const scene = { last: [], marks: [square] };
  if (!reason) return { text: context.words.givesAway(label(square)), scene };
  const point = reason.kind === "wins_corner" ? null : pointOf(reason);
  const boxes = (measure(reason).ofRival ?? (point ? [point] : [])).filter((each) => each !== square);
  return { text: say(context, "fault", mover, reason, square), scene: { ...scene, boxes } };
}

/**
 * The boxes, for those who cannot see them. The sentences already name what bears any other sign.
 * @param {Context} context
 * @param {Partial<Scene>} scene
 */
export const describeBoxes = (context, { boxes = [] }) =>
  boxes.length > 1 ? context.words.boxed(narrator(context).list(boxes)) : "";
