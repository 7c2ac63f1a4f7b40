// Puts the trainer's facts into sentences.
import { label, other } from "../../words/narrator.js";

/** @import { Exercise, MoveFigures, Setback, Translate } from "../../types.js" */

/** For a sentence and the controls of a line that plays out. It is always kept, so that the board stays still. */
export const EXTRA_ROOM = 4;

/** @param {Translate} t */
export const colors = (t) => ({ dark: t("player-dark"), light: t("player-light") });

/**
 * The variables of a sentence about the right move and the tempting one.
 * @param {[MoveFigures, MoveFigures]} moves
 */
export const inFigures = ([right, tempting]) => ({
  ...right,
  square: label(right.square),
  tempting: label(tempting.square),
  its_flips: tempting.flips,
  its_replies: tempting.replies,
  its_stable: tempting.stable,
  its_turned: tempting.turned,
  its_turned_back: tempting.turned_back,
});

/**
 * What a wrong try would allow.
 * @param {Translate} t
 * @param {Exercise} exercise
 * @param {string} square
 * @param {Setback} setback
 */
function allowed(t, { solver, board }, square, setback) {
  const facts = { tried: label(square), other: t(`player-${other(solver)}`) };
  const showsReplies = board.show_legal && board.turn !== solver;
  const replies = showsReplies && t("learn-setback-replies", { ...facts, replies: board.legal.length });
  switch (setback.kind) {
    case "does_not_win": {
      const [own, theirs] = [setback.count[solver], setback.count[other(solver)]];
      return t.join(
        setback.reply
          ? t("learn-setback-answered", { ...facts, reply: label(setback.reply) })
          : t("learn-setback-not-this", facts),
        own === theirs ? t("learn-setback-draws", { count: own }) : t("learn-setback-loses", { own, theirs }),
      );
    }
    case "loses_at_once":
    case "allows_wedge":
      return t(`learn-setback-${setback.kind}`, { ...facts, reply: label(setback.reply) });
    case "opens_corner":
      return t("learn-setback-opens_corner", { ...facts, corner: label(setback.reply) });
    case "beside_corner":
      return t("learn-setback-beside_corner", { ...facts, corner: label(setback.corner) });
    case "loud":
    case "fewer_stable":
      return t(`learn-setback-${setback.kind}`, { ...facts, discs: setback.discs.map(label) });
    case "more_replies":
      return t("learn-setback-more_replies", { ...facts, replies: setback.replies, fewer: setback.instead_of });
    case "grabs":
      return t.join(t("learn-setback-grabs", { ...facts, flipped: setback.flipped }), replies);
    default:
      return t.join(t(`learn-setback-${setback.kind}`, facts), replies);
  }
}

/**
 * @param {Translate} t
 * @param {Exercise} exercise
 */
function question(t, { source, point, solver, goal, board, moves, under_way: isUnderWay, played_then: playedThen }) {
  if (isUnderWay) {
    const squares = moves.filter(({ player }) => player !== solver).map(({ square }) => label(square));
    const answer = t(squares.length > 0 ? "learn-answers" : "learn-passes", {
      other: t(`player-${other(solver)}`),
      squares,
    });
    return t.join(moves.length > 0 && answer, t(board.legal.length === 1 ? "learn-only-move" : "learn-go-on"));
  }
  if (playedThen) return t("learn-played-then", { square: label(playedThen) });
  if (source.kind !== "chapter") return t(`learn-ask-${goal}`);
  const colorNote = t("learn-you-are", { player: t(`player-${solver}`) });
  return t.join(colorNote, t(point && !source.is_test ? `learn-point-${point}` : `learn-test-${goal}`));
}

/**
 * @param {Translate} t
 * @param {Exercise} exercise
 * @param {{ found: string, others: string[] }} solved
 */
function praise(
  t,
  { solver, goal, theme, point, figures, board: { score }, played_then: playedThen },
  { found, others },
) {
  const why =
    point && figures ? t(`learn-point-${point}.why`, inFigures(figures)) : theme && t(`learn-course-${theme}-why`);
  const square = label(found);
  if (goal === "win") {
    return t.join(
      t("learn-won", { own: score[solver], theirs: score[other(solver)] }),
      t("learn-key", { square }),
      why,
    );
  }
  return t.join(
    t("learn-found", { square }),
    playedThen ? t("learn-better-than", { square: label(playedThen) }) : why,
    others.length > 0 && t("learn-also-good", { squares: others.map(label) }),
  );
}

/**
 * @param {Translate} t
 * @param {Exercise} exercise
 */
export function telling(t, exercise) {
  const { stage, board, refusal } = exercise;
  if (refusal) return t(`notice-${refusal.kind}`, { square: label(refusal.square) });
  if (stage.kind === "astray") return allowed(t, exercise, stage.tried, stage.setback);
  if (stage.kind === "solved") return praise(t, exercise, stage);
  if (board.preview) return t("learn-answer-is", { square: label(board.preview) });
  if (stage.help !== "hint") return question(t, exercise);
  const [idea, point] = exercise.under_way ? /** @type {const} */ (["counting"]) : [exercise.theme, exercise.point];
  const hint = point ? t(`learn-point-${point}.hint`) : idea && t(`learn-course-${idea}-hint`);
  return t.join(hint, t("learn-flips-this", { square: board.marks.map(label) }));
}
