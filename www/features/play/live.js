import { Bot, Ellipsis, GraduationCap, Lightbulb, Pencil, Puzzle, Undo2, Users } from "lucide";
import { narrator } from "../../words/narrator.js";

/** @import { Action, Context, Side, Snapshot, View } from "./context.js" */

/** The end is fetched once no more than this many squares are empty. */
const NEARLY_FULL = 6;

/**
 * The buttons of a game that is about to begin, or in play.
 * @param {Context} context
 */
function buttonsOf({ common, snapshot: { live }, open, send, takeOver }) {
  /** @type {(id: keyof typeof common.button, icon: Action["icon"], run: () => unknown, dimmed?: boolean) => Action} */
  const action = (id, icon, run, dimmed) => ({ id, icon, label: common.button[id], run, dimmed });
  return {
    learn: action("learn", GraduationCap, () => open("learn/home")),
    puzzle: action("puzzle", Puzzle, () => takeOver("learn/puzzle")),
    computer: { id: "computer", icon: Bot, label: common.computer, run: () => open("coach/levels") },
    newGame: action("newGame", Users, () => open("people/who")),
    more: action("more", Ellipsis, () => open("more/more")),
    takeBack: action("takeBack", Undo2, () => send("take_back"), !live.can_take_back),
    sketch: action("sketch", Pencil, () => send("sketch")),
    advice: action("advice", Lightbulb, () => send("ask_advice"), !live.can_ask_advice),
  };
}

/** @typedef {ReturnType<typeof buttonsOf>} Buttons */

/** @param {Snapshot} snapshot */
const isPaused = ({ board, live }) => live.pending || live.time_is_up || live.home || live.keen || board.outcome;

/** @param {Snapshot} snapshot */
const mayPause = ({ board: { score }, live: { terms } }) =>
  score.dark + score.light >= 64 - NEARLY_FULL ||
  terms.stop_at ||
  terms.takebacks === "ask" ||
  Object.values(terms.help).some((help) => help.preview || help.flip_myself);

/**
 * The game itself, with the five buttons that suit the moment. What it shows while it waits for an answer, or at
 * its end, is fetched ahead of need, once play has begun. Until that has come, the seats and the status tell how the game stands.
 * @param {Context} context
 * @returns {View}
 */
export function liveView(context) {
  /** @type {ReturnType<typeof import("./pauses.js").createPauses> | undefined} */
  let pauses;
  let fetching = false;
  /** When the game ended, if that was on this screen. */
  let endedAt = -Infinity;

  async function fetchPauses() {
    fetching = true;
    try {
      const [{ createPauses }] = await Promise.all([import("./pauses.js"), context.load()]);
      pauses = createPauses(context);
      context.notes.hide("pauses");
      if (isPaused(context.snapshot)) context.draw();
    } catch (error) {
      console.warn(error);
      const { partFailed, retry } = context.common;
      if (isPaused(context.snapshot)) context.notes.show("pauses", partFailed, { label: retry, run: fetchPauses });
      fetching = false;
    }
  }

  return (snapshot) => {
    const { board, live, events } = snapshot;
    const words = context.common;
    const tell = narrator(context);
    const buttons = buttonsOf(context);
    if (!fetching && (isPaused(snapshot) || (events.length > 0 && mayPause(snapshot)))) fetchPauses();
    if (!board.outcome) endedAt = -Infinity;
    else if (events.length > 0 && endedAt < 0) endedAt = performance.now();

    const first =
      live.in_progress || live.pending || live.home
        ? [buttons.takeBack, buttons.sketch, buttons.advice]
        : [buttons.learn, buttons.puzzle, buttons.computer];
    const hint = board.in_opening ? words.fillCenter : !board.last && board.show_legal && words.tapADot;
    /** @type {Side} */
    const usual = {
      spoken: tell.story(),
      message: tell.join(tell.turn(), !board.outcome && hint),
      actions: [...first, buttons.newGame, buttons.more],
    };
    return { ...usual, ...pauses?.(buttons, endedAt) };
  };
}
