// Puts the trainer's facts into the catalog's sentences.
import { label, other } from "../../words/narrator.js";

/** @import { Context, Exercise, Setback } from "./context.js" */
/** @typedef {(string | false | null | undefined)[]} Sentences */

/**
 * @param {Context} context
 * @param {Exercise} exercise
 */
export function telling({ words: { trainer: words, course }, common }, exercise) {
  const { source, stage, solver, goal, theme, board, moves, played_then: playedThen } = exercise;
  const opponent = common.player[other(solver)];
  /** @param {string[]} squares */
  const list = (squares) => common.list(squares.map(label));

  /** @returns {Sentences} */
  function question() {
    if (exercise.under_way) {
      const replies = moves.filter(({ player }) => player !== solver).map(({ square }) => square);
      const answer = replies.length > 0 ? words.answers(opponent, list(replies)) : words.passes(opponent);
      return [moves.length > 0 && answer, board.legal.length === 1 ? words.onlyMove : words.goOn];
    }
    if (playedThen) return [words.playedThen(label(playedThen))];
    return [source.kind === "chapter" ? course[source.idea].ask : words.ask[goal]];
  }

  /** @returns {Sentences} */
  function hint() {
    const idea = exercise.under_way ? "counting" : theme;
    return [idea && course[idea].hint, words.flipsThis(list(board.marks))];
  }

  /**
   * @param {string} tried
   * @param {Setback} setback
   * @returns {Sentences}
   */
  function allowed(tried, setback) {
    const say = words.setback;
    const replies = board.show_legal && board.turn !== solver && say.replies(opponent, board.legal.length);
    switch (setback.kind) {
      case "does_not_win": {
        const [own, theirs] = [setback.count[solver], setback.count[other(solver)]];
        return [
          setback.reply ? say.answered(tried, opponent, label(setback.reply)) : say.notThis(tried),
          own === theirs ? say.draws(own) : say.loses(own, theirs),
        ];
      }
      case "loses_at_once":
      case "opens_corner":
      case "allows_wedge":
        return [say[setback.kind](tried, opponent, label(setback.reply))];
      case "beside_corner":
        return [say.beside_corner(tried, opponent, label(setback.corner))];
      case "loud":
        return [say.loud(tried, opponent, list(setback.discs))];
      case "fewer_stable":
        return [say.fewer_stable(tried, list(setback.discs))];
      case "more_replies":
        return [say.more_replies(tried, opponent, setback.replies, setback.instead_of)];
      case "grabs":
        return [say.grabs(tried, setback.flipped), replies];
      default:
        return [say[setback.kind](tried), replies];
    }
  }

  /**
   * @param {string} found
   * @param {string[]} others
   * @returns {Sentences}
   */
  function praise(found, others) {
    const why = theme && course[theme].why;
    if (goal === "win") return [words.won(board.score[solver], board.score[other(solver)]), words.key(found), why];
    const comparison = playedThen ? words.betterThan(label(playedThen)) : why;
    return [words.found(found), comparison, others.length > 0 && words.alsoGood(list(others))];
  }

  /** @returns {Sentences} */
  function message() {
    if (exercise.refusal) {
      const { kind, square } = exercise.refusal;
      return [common.notice[kind]?.(label(square))];
    }
    if (stage.kind === "astray") return allowed(label(stage.tried), stage.setback);
    if (stage.kind === "solved") return praise(label(stage.found), stage.others);
    if (board.preview) return [words.answerIs(label(board.preview))];
    return stage.help === "hint" ? hint() : question();
  }

  return message().filter(Boolean).join(common.betweenSentences);
}
