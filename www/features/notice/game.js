import { ChevronLeft, ChevronRight, Pause, Play, X } from "lucide";
import { narrator, withBoard } from "../../words/narrator.js";

/** @import { BoardView, Context, NoticeView, View } from "../../types.js" */

const MOVE_MS = 1300;

/**
 * The game of the week, move by move. It starts only when asked, as a screen reader could not keep up with it.
 * @param {Context} context
 * @param {NoticeView} view
 * @returns {View}
 */
export function gameView(context, { notice, boards }) {
  const { t } = context;
  const last = boards.length - 1;
  let [place, timer] = [0, 0];

  function pause() {
    clearInterval(timer);
    timer = 0;
  }
  context.signal.addEventListener("abort", pause);

  /** @param {number} by */
  function step(by) {
    pause();
    place = Math.min(Math.max(place + by, 0), last);
  }

  function play() {
    place = place === last ? 0 : place + 1;
    timer = window.setInterval(() => {
      place = Math.min(place + 1, last);
      if (place === last) pause();
      context.draw();
    }, MOVE_MS);
  }

  return (snapshot) => {
    const board = { .../** @type {BoardView} */ (boards[place]), show_legal: false };
    const names = notice.game?.names;
    const tell = narrator({ snapshot: withBoard(snapshot, board, names), t });
    return {
      board,
      names,
      spoken: tell.story(),
      message: board.outcome ? tell.turn() : t("notice-board-place", { move: place, moves: last }),
      actions: [
        {
          id: "back",
          label: t("notice-board-back"),
          icon: ChevronLeft,
          repeats: true,
          disabled: place === 0,
          run: () => step(-1),
        },
        {
          id: "play",
          label: t(timer ? "notice-board-pause" : "notice-board-play"),
          icon: timer ? Pause : Play,
          primary: true,
          run: timer ? pause : play,
        },
        {
          id: "next",
          label: t("notice-board-next"),
          icon: ChevronRight,
          repeats: true,
          disabled: place === last,
          run: () => step(1),
        },
        { id: "leave", label: t("notice-board-leave"), icon: X, run: context.leave },
      ],
      tap: () => step(1),
    };
  };
}
