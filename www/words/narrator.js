import { nameOf } from "./people.js";

/** @import { Scene } from "../board/painter.js" */
/** @import { BoardView, ByPlayer, Context, Player, Snapshot, Translate } from "../types.js" */

/** @param {string} square */
export const label = (square) => square.toUpperCase();

/** @type {(player: Player) => Player} */
export const other = (player) => (player === "dark" ? "light" : "dark");

/**
 * @param {Translate} t
 * @param {string} level such as "7.2"
 */
export function levelName(t, level) {
  const id = /** @type {const} */ (`level-${level.replace(".", "")}`);
  return t.has(id) ? t(id) : t("computer");
}

/**
 * A snapshot that shows another board, on which the live game's computer, people and news have no part.
 * @param {Snapshot} snapshot
 * @param {BoardView} board
 * @param {ByPlayer<string | null>} names
 * @returns {Snapshot}
 */
export const withBoard = (snapshot, board, names = { dark: null, light: null }) => ({
  ...snapshot,
  board,
  names,
  seated: { dark: null, light: null },
  notice: null,
  // Like the editor's, this board belongs to no game.
  view: { kind: "editor", turn: board.turn ?? "dark", impossible: null, must_pass: false },
});

/**
 * Puts the facts of one snapshot into sentences.
 * @param {Pick<Context, "snapshot" | "t">} context
 */
export function narrator({ snapshot, t }) {
  const { board, names, seated, notice, live, view } = snapshot;
  const { join } = t;

  /** @param {string[]} squares */
  const list = (squares) => t.list(squares.map(label));

  /** @param {Player} player */
  const name = (player) => {
    const computer = view.kind === "live" ? live.terms.computer : view.kind === "walk" ? view.computer : null;
    if (computer?.side === player) return levelName(t, computer.level);
    const person = seated[player];
    return person ? nameOf(t, person) : names[player] || t(`player-${player}`);
  };

  const count = (call = name) =>
    t("count", {
      dark: call("dark"),
      darkCount: board.score.dark,
      light: call("light"),
      lightCount: board.score.light,
    });

  function lastMove() {
    if (!board.last) return "";
    const { player, square, flipped } = board.last;
    const facts = { name: name(player), square: label(square), flipped: list(flipped) };
    return t(flipped.length > 0 ? "played-flipping" : "played", facts);
  }

  function verdict() {
    const { outcome, score } = board;
    if (!outcome) return "";
    if (outcome === "unfinished") return t("unfinished");
    if (outcome === "draw") return t("draw", { count: score.dark });
    const facts = { name: name(outcome), most: score[outcome], fewest: score[other(outcome)] };
    return t(board.early_end?.kind === "resigned" ? "winner" : "wins", facts);
  }

  /** Why the game ended with squares still empty. */
  function earlyEnd() {
    const early = board.early_end;
    return early ? t(`early-end-${early.kind}`, { name: "player" in early ? name(early.player) : "" }) : "";
  }

  function turn() {
    const { passed, turn: player } = board;
    if (!player) return join(verdict(), earlyEnd());
    if (!passed) return t("turn", { name: name(player) });
    const why = board.discs_left?.[passed] === 0 ? "passes-out-of-discs" : "passes";
    return join(t(why, { name: name(passed) }), t("turn-again", { name: name(player) }));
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

    /** Why the last intent was refused, or what came of it. Some notices are for a feature to word. */
    notice() {
      const id = /** @type {const} */ (`notice-${notice?.kind}`);
      return notice && t.has(id) ? t(id, { square: "square" in notice ? label(notice.square) : "" }) : "";
    },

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
        t(cell === "-" ? "cell-empty" : cell === "X" ? "cell-dark" : "cell-light"),
        move && (board.in_opening ? t("cell-playable") : t("cell-flips", { count: move.flips })),
        scene.marks?.includes(square) && t("cell-marked"),
        scene.candidates?.includes(square) && t("cell-candidate"),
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
      const withColor = (player) => {
        const color = t(`player-${player}`);
        return name(player) === color ? color : `${name(player)} (${color})`;
      };
      if (key === "s") return join(count(withColor), waiting || turn());
      if (key === "l") return join(lastMove() || t("no-move-yet"), waiting);
      if (key === "m")
        return waiting || t(legal.length > 0 ? "legal-moves" : "no-legal-moves", { squares: list(legal) });
      return key === "?" ? t("keys") : "";
    },
  };
}
