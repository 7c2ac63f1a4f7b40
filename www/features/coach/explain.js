// Puts the coach's facts into sentences, and into signs on the board.
//
// Each sign has one meaning: a star is a good move, a cross a weaker one, a box what the sentence is
// about, and small numbered discs the play to expect.
import { label, narrator, other } from "../../words/narrator.js";

/** @import { Scene } from "../../board/painter.js" */
/** @import { Case, Context, Maxim, Merit, Player } from "../../types.js" */
/** @typedef {{ message: string, spoken: string, scene: Partial<Scene> }} Explanation */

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
 * One side of a reason.
 * @param {Context} context
 * @param {"merit" | "fault"} side
 * @param {Player} mover
 * @param {Merit} reason
 * @param {string} rival
 */
function say(context, side, mover, reason, rival) {
  const { t } = context;
  const [count = 0, against = 0] = measure(reason).counts ?? [];
  const facts = {
    rival: label(rival),
    other: narrator(context).name(other(mover)),
    square: label(pointOf(reason) ?? ""),
    line: "line" in reason ? inOrder(context, reason.line) : "",
    count,
    against,
  };
  const namesReply = side === "fault" && reason.kind === "loses_at_once" && reason.reply;
  return t(namesReply ? "reason-loses_at_once.reply" : `reason-${reason.kind}.${side}`, facts);
}

/** @type {(context: Context, squares: string[]) => string} */
const inOrder = ({ t }, squares) => squares.map(label).join(t("coach-between-moves"));

/**
 * The boxes are said for those who cannot see them. The sentences already name what bears any other sign.
 * @param {Context} context
 * @param {(string | false | null | undefined)[]} sentences
 * @param {Partial<Scene>} scene
 * @returns {Explanation}
 */
function explanation({ t }, sentences, scene) {
  const { boxes = [] } = scene;
  const spoken = boxes.length > 1 ? t("coach-boxed", { squares: boxes.map(label) }) : "";
  return { message: t.join(...sentences), spoken, scene };
}

/**
 * That a move is right to break a rule of thumb, if it does.
 * @param {Context} context
 * @param {Case} case
 */
export const sayException = ({ t }, { exception }) =>
  exception && t(`exception-${exception.kind}`, { square: "corner" in exception ? label(exception.corner) : "" });

/**
 * Why a move is good: a reason that singles it out or, without one, the play to expect.
 * @param {Context} context
 * @param {Player} mover
 * @param {Case} good
 */
export function explainMove(context, mover, good) {
  const { t } = context;
  const { square, reason, rival, line, maxim } = good;
  const exception = sayException(context, good);
  if (reason && rival && good.singles_out) {
    const point = pointOf(reason);
    const boxes = (measure(reason).ofMove ?? (point ? [point] : [])).filter((each) => each !== square);
    const sentences = [exception, say(context, "merit", mover, reason, rival), maxim && t(`maxim-${maxim}`)];
    return explanation(context, sentences, { ...BARE, stars: [square], boxes });
  }
  if (line.length < 2) return explanation(context, [exception], { ...BARE, stars: [square] });
  const squares = line.map((next) => next.square);
  const expected = t("coach-expected", { line: inOrder(context, squares) });
  return explanation(
    context,
    [exception || expected],
    exception ? { ...BARE, stars: [square] } : { ...BARE, nextMoves: line },
  );
}

/**
 * What is wrong with a move, without giving the better one away.
 * @param {Context} context
 * @param {Player} mover
 * @param {string} square
 * @param {{ reason: Merit | null, maxim?: Maxim | null }} why
 */
export function explainFault(context, mover, square, { reason, maxim }) {
  const { t } = context;
  const scene = { last: [], marks: [square] };
  if (!reason) return explanation(context, [t("coach-gives-away", { square: label(square) })], scene);
  const point = reason.kind === "wins_corner" ? null : pointOf(reason);
  const boxes = (measure(reason).ofRival ?? (point ? [point] : [])).filter((each) => each !== square);
  const sentences = [say(context, "fault", mover, reason, square), maxim && t(`maxim-${maxim}`)];
  return explanation(context, sentences, { ...scene, boxes });
}
