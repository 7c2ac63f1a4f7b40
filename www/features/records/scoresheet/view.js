import { Check, ChevronLeft, ChevronRight, ListOrdered, X } from "lucide";
import { Scoresheet } from "../../../module/index.js";
import { narrator, withBoard } from "../../../words/narrator.js";
import { causeText, written } from "../cause.js";
import { tidied } from "../info.js";
import { loadRecords } from "../module.js";
import { dropDraft, keepDraft, readDraft } from "./draft.js";

/** @import { Context, GameData, Info, MoveEdit, View } from "../../../types.js" */

/**
 * What the board and its list of moves share.
 * @typedef {object} Desk
 * @property {Scoresheet} sheet
 * @property {Info} info
 * @property {number} shown how many moves the board has on it
 * @property {boolean} inserts whether the next tap adds a move, and does not replace one
 * @property {(shown: number) => void} go
 * @property {(edit: MoveEdit, shown: number) => void} edit
 * @property {(info: Info) => void} setInfo
 */

/**
 * A game is tapped in move by move. Any move can be changed, and those after it are kept.
 * @param {Context} context
 * @param {object} asked
 * @param {GameData} asked.game
 * @param {(string | null)[]} [asked.rest] further moves, of which the first is bad
 * @param {(game: GameData) => unknown} [asked.done] gets the game in place of the shelf
 * @param {() => unknown} [asked.cancelled]
 * @returns {Promise<View>}
 */
export async function scoresheetView(context, { game: start, rest = [], done, cancelled }) {
  await loadRecords();
  const { t } = context;
  const isNew = start.moves === "" && rest.length === 0;
  const draft = isNew ? readDraft() : null;
  const begun = draft && JSON.stringify(draft.start) === JSON.stringify(start) ? draft : { game: start, rest };
  const sheet = new Scoresheet(begun.game, begun.rest);
  const game = () => tidied({ ...sheet.game().to_json(), info: desk.info });

  /** @type {Desk} */
  const desk = {
    sheet,
    info: begun.game.info,
    shown: sheet.view(0).playable,
    inserts: false,
    go(shown) {
      Object.assign(desk, { shown: Math.max(0, Math.min(shown, sheet.view(0).playable)), inserts: false });
    },
    edit(edit, shown) {
      sheet.edit(edit);
      desk.go(shown);
      remember();
    },
    setInfo(info) {
      desk.info = info;
      remember();
    },
  };

  function remember() {
    const { moves, playable } = sheet.view(0);
    if (isNew) keepDraft({ start, game: game(), rest: moves.slice(playable) });
  }

  /** @param {string} square */
  function tap(square) {
    const refusal = sheet.refusal(desk.shown, square);
    if (refusal) return context.say(causeText(t, refusal));
    const number = desk.shown + 1;
    desk.edit({ kind: desk.inserts ? "insert" : "change", number, square }, number);
  }

  /** @param {GameData} finished */
  async function shelve(finished) {
    const [, id] = await context.hall.import_games([finished]);
    context.leave();
    await context.open("shelf/game", { id });
  }

  async function finish() {
    const { fault, moves } = sheet.view(0);
    if (fault) return openMoves();
    if (moves.length === 0) return context.say(t("scoresheet-no-moves"));
    const finished = game();
    if (done) context.leave();
    await (done ?? shelve)(finished);
    if (isNew) dropDraft();
  }

  const openMoves = () => context.open("records/moves", desk);

  function close() {
    context.leave();
    return cancelled?.();
  }

  return (snapshot) => {
    const { shown, inserts, info } = desk;
    const { board, moves, playable, fault } = sheet.view(shown);
    const names = { dark: info.dark?.trim() || null, light: info.light?.trim() || null };
    const tell = narrator({ snapshot: withBoard(snapshot, board, names), t });
    const [number, next] = [shown + 1, moves[shown]];
    const ask = () => {
      if (inserts) return t("scoresheet-insert", { number });
      if (next === undefined) return board.turn && t("scoresheet-next", { number });
      return shown < playable && t("scoresheet-change", { number, square: written(next) });
    };
    const isWhole = !fault && moves.length > 0;
    return {
      board,
      names,
      spoken: board.last ? tell.story() : "",
      turn: board.turn && !board.passed ? tell.turn() : "",
      message: t.join(
        (board.passed || !board.turn) && tell.turn(),
        ask(),
        fault && !inserts && t("scoresheet-fault", { number: playable + 1, cause: causeText(t, fault) }),
      ),
      scene: { boxes: next && !inserts ? [next] : [] },
      tap,
      actions: [
        {
          id: "back",
          icon: ChevronLeft,
          label: t("scoresheet-back"),
          repeats: true,
          disabled: shown === 0,
          run: () => desk.go(shown - 1),
        },
        {
          id: "forward",
          icon: ChevronRight,
          label: t("scoresheet-forward"),
          repeats: true,
          disabled: shown >= playable,
          run: () => desk.go(number),
        },
        { id: "moves", icon: ListOrdered, label: t("scoresheet-moves"), primary: Boolean(fault), run: openMoves },
        { id: "leave", icon: X, label: t("close"), run: close },
        {
          id: "done",
          icon: Check,
          label: t("scoresheet-done"),
          primary: isWhole && !board.turn,
          dimmed: !isWhole,
          run: finish,
        },
      ],
    };
  };
}
