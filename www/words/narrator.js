/** @import { Scene } from "../board/painter.js" */
/** @import { BoardView, ByPlayer, Context, Player, Snapshot } from "../types.js" */

/** @param {string} square */
export const label = (square) => square.toUpperCase();

/** @type {(player: Player) => Player} */
export const other = (player) => (player === "dark" ? "light" : "dark");

/**
 * A snapshot that shows another board, on which the live game's computer, tally and news have no part.
 * @param {Snapshot} snapshot
 * @param {BoardView} board
 * @param {ByPlayer<string | null>} names
 * @returns {Snapshot}
 */
export const withBoard = (snapshot, board, names = { dark: null, light: null }) => ({
  ...snapshot,
  board,
  names,
  notice: null,
  // Like the editor's, this board belongs to no game.
  view: { kind: "editor", turn: board.turn ?? "dark", impossible: null, must_pass: false },
  live: { ...snapshot.live, tally: null },
});

/**
 * Puts the facts of the present snapshot into the catalog's sentences.
 * @param {Pick<Context, "snapshot" | "common">} context
 */
export function narrator({ snapshot, common: words }) {
  const { board, names, notice, live, view } = snapshot;

  /** @param {(string | false | null | undefined)[]} sentences */
  const join = (...sentences) => sentences.filter(Boolean).join(words.betweenSentences);

  /** @param {string[]} squares */
  const list = (squares) => words.list(squares.map(label));

  /** @param {Player} player */
  const name = (player) => {
    const computer = view.kind === "live" ? live.terms.computer : view.kind === "walk" ? view.computer : null;
    return (computer?.side === player ? words.levels[computer.level] : names[player]) ?? words.player[player];
  };

  const count = (call = name) => words.count(call("dark"), board.score.dark, call("light"), board.score.light);

  const lastMove = () =>
    board.last && words.played(name(board.last.player), label(board.last.square), list(board.last.flipped));

  function verdict() {
    const { outcome, score } = board;
    if (!outcome) return "";
    if (outcome === "unfinished") return words.unfinished;
    if (outcome === "draw") return words.draw(score.dark);
    return board.early_end?.kind === "resigned"
      ? words.winner(name(outcome))
      : words.wins(name(outcome), score[outcome], score[other(outcome)]);
  }

  /** Why the game ended with squares still empty. */
  function earlyEnd() {
    const early = board.early_end;
    return early ? words.earlyEnd[early.kind]("player" in early ? name(early.player) : "") : "";
  }

  function turn() {
    const { passed, turn: player } = board;
    if (!player) return join(verdict(), earlyEnd());
    if (!passed) return words.turn(name(player));
    const why = board.discs_left?.[passed] === 0 ? words.passesOutOfDiscs : words.passes;
    return join(why(name(passed)), words.turnAgain(name(player)));
  }

  return {
    join,
    list,
    name,
    turn,
    verdict,
    earlyEnd,

    /** The last move and the count. */
    story: () => join(lastMove(), count()),

    /** Why the last intent was refused, or what came of it. */
    notice: () => (notice && words.notice[notice.kind]?.("square" in notice ? label(notice.square) : "")) ?? "",

    /**
     * The accessible name of a square.
     * @param {string} square
     * @param {number} index
     * @param {Scene} scene
     */
    square(square, index, scene) {
      const cell = board.cells[index];
      const move = board.legal.find((legal) => legal.square === square);
      return [
        label(square),
        cell === "-" ? words.cell.empty : words.cell[cell === "X" ? "dark" : "light"],
        move && (board.in_opening ? words.cell.playable : words.cell.flips(move.flips)),
        scene.marks?.includes(square) && words.cell.marked,
        scene.candidates?.includes(square) && words.cell.candidate,
        scene.values?.find((value) => value.square === square)?.spoken,
      ]
        .filter(Boolean)
        .join(", ");
    },

    /**
     * @param {string} key
     * @param {string} message what the view says, which is heard again while the table waits for someone
     */
    readOut(key, message) {
      const legal = board.legal.map(({ square }) => square);
      const { consent, flipping, missed } = (view.kind === "live" && live.pending) || {};
      const waiting = (consent || flipping || missed) && message;
      /** @param {Player} player */
      const withColor = (player) =>
        name(player) === words.player[player] ? name(player) : `${name(player)} (${words.player[player]})`;
      if (key === "s") return join(count(withColor), waiting || turn());
      if (key === "l") return join(lastMove() || words.noMoveYet, waiting);
      if (key === "m") return waiting || (legal.length > 0 ? words.legalMoves(list(legal)) : words.noLegalMoves);
      return key === "?" ? words.keys : "";
    },
  };
}
