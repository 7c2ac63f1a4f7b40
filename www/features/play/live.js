import { Bot, Ellipsis, GraduationCap, Lightbulb, Pencil, Puzzle, Undo2, Users } from "lucide";
import { narrator } from "../../words/narrator.js";

/** @import { Action, Context, Side, Snapshot, View } from "../../types.js" */

/** The end is fetched once no more than this many squares are empty. */
const NEARLY_FULL = 6;

/**
 * The buttons of a game that is about to begin, or in play.
 * @param {Context} context
 */
function buttonsOf({ t, snapshot: { live }, open, send, takeOver }) {
  /** @type {(id: string, label: string, icon: Action["icon"], run: () => unknown, dimmed?: boolean) => Action} */
  const action = (id, label, icon, run, dimmed) => ({ id, label, icon, run, dimmed });
  return {
    learn: action("learn", t("button-learn"), GraduationCap, () => open("learn/home")),
    puzzle: action("puzzle", t("button-puzzle"), Puzzle, () => takeOver("learn/puzzle")),
    computer: action("computer", t("computer"), Bot, () => open("coach/levels")),
    newGame: action("newGame", t("button-new-game"), Users, () => open("people/who")),
    more: action("more", t("button-more"), Ellipsis, () => open("more/more")),
    takeBack: action("takeBack", t("button-take-back"), Undo2, () => send("take_back"), !live.can_take_back),
    sketch: action("sketch", t("button-sketch"), Pencil, () => send("sketch")),
    advice: action("advice", t("button-advice"), Lightbulb, () => send("ask_advice"), !live.can_ask_advice),
  };
}

/** @typedef {ReturnType<typeof buttonsOf>} Buttons */

/** @param {Snapshot} snapshot */
const isPaused = ({ board, live }) =>
  live.pending || live.time_is_up || live.home || live.terms.even_opening || board.outcome;

/** @param {Snapshot} snapshot */
const hasMarks = ({ live: { people, terms } }) => people.dark || people.light || terms.computer;

/** @param {Snapshot} snapshot */
const mayPause = ({ board: { score, cells }, live: { terms } }) =>
  score.dark + score.light >= cells.length - NEARLY_FULL ||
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
  const { t } = context;
  /** @type {Awaited<ReturnType<typeof import("./pauses.js").createPauses>> | undefined} */
  let pauses;
  let fetching = false;
  /** When the game ended, if that was on this screen. */
  let endedAt = -Infinity;

  async function fetchPauses() {
    fetching = true;
    try {
      const [{ createPauses }] = await Promise.all([import("./index.js"), context.load()]);
      pauses = await createPauses(context);
      context.notes.hide("pauses");
      context.draw();
    } catch (error) {
      console.warn(error);
      const offer = { label: () => t("retry"), run: fetchPauses };
      if (isPaused(context.snapshot)) context.notes.show("pauses", () => t("problem-download"), offer);
      fetching = false;
    }
  }

  return (snapshot) => {
    const { board, live, events } = snapshot;
    const tell = narrator(context);
    const buttons = buttonsOf(context);
    if (!fetching && (isPaused(snapshot) || hasMarks(snapshot) || (events.length > 0 && mayPause(snapshot))))
      fetchPauses();
    if (!board.outcome) endedAt = -Infinity;
    else if (events.length > 0 && endedAt < 0) endedAt = performance.now();

    const first =
      live.in_progress || live.pending || live.home
        ? [buttons.takeBack, buttons.sketch, buttons.advice]
        : [buttons.learn, buttons.puzzle, buttons.computer];
    const hint = board.in_opening ? t("fill-center") : !board.last && board.show_legal && t("tap-a-dot");
    // The seats show whose turn it is, but not that someone had to pass.
    const isPlain = board.turn && !board.passed;
    /** @type {Side} */
    const usual = {
      spoken: tell.story(),
      turn: isPlain ? tell.turn() : "",
      message: t.join(!isPlain && tell.turn(), !board.outcome && hint),
      actions: [...first, buttons.newGame, buttons.more],
    };
    return { ...usual, ...pauses?.(buttons, endedAt) };
  };
}
