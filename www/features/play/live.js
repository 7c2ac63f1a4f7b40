import {
  Archive,
  Bot,
  Check,
  Ellipsis,
  GraduationCap,
  Lightbulb,
  MessagesSquare,
  Pencil,
  Play,
  Puzzle,
  Repeat,
  Square,
  Undo2,
  Users,
  X,
} from "lucide";
import { label, narrator } from "../../words/narrator.js";

/** @import { Action, Context, Intent, Side, View } from "./context.js" */

/** The result card is fetched once no more than this many squares are empty. */
const NEARLY_FULL = 6;

/**
 * Every button of the live game.
 * @param {Context} context
 */
function buttonsOf(context) {
  const { button, computer } = context.common;
  const { live } = context.snapshot;
  /**
   * @param {keyof typeof button | "computer"} id
   * @param {Action["icon"]} icon
   * @param {Intent | (() => unknown)} deed
   * @param {Partial<Action>} [look]
   * @returns {Action}
   */
  const action = (id, icon, deed, look) => ({
    id,
    icon,
    label: id === "computer" ? computer : button[id],
    run: typeof deed === "function" ? deed : () => context.send(deed),
    ...look,
  });
  const primary = { primary: true };
  return {
    learn: action("learn", GraduationCap, "lesson"),
    puzzle: action("puzzle", Puzzle, () => context.takeOver("learn/puzzle")),
    computer: action("computer", Bot, () => context.open("people/agreement")),
    newGame: action("newGame", Users, () => context.open("people/agreement")),
    more: action("more", Ellipsis, () => context.open("more/more")),
    takeBack: action("takeBack", Undo2, "take_back", { dimmed: !live.can_take_back }),
    sketch: action("sketch", Pencil, "sketch"),
    advice: action("advice", Lightbulb, "ask_advice", { dimmed: !live.can_ask_advice }),
    decline: action("decline", X, { consent: false }),
    allow: action("allow", Check, { consent: true }, primary),
    doneFlipping: action("doneFlipping", Check, "done_flipping", primary),
    flipForMe: action("flipForMe", Repeat, "dismiss"),
    stop: action("stop", Square, "stop"),
    putAside: action("putAside", Archive, "put_aside"),
    playOn: action("playOn", Play, "play_on"),
    rematch: action("rematch", Repeat, "rematch", primary),
    talk: action("talk", MessagesSquare, "review"),
  };
}

/**
 * Fetches the result card ahead of the end. Until it has come, the seats and the status tell the result.
 * @param {Context} context
 */
function resultCard(context) {
  /** @type {ReturnType<typeof import("./result.js").createResult> | undefined} */
  let draw;
  let asked = false;
  let endedAt = -Infinity;
  async function fetchCard() {
    asked = true;
    const [{ createResult }] = await Promise.all([import("./result.js"), context.load()]);
    draw = createResult(context);
    if (context.snapshot.board.outcome) context.draw();
  }
  return () => {
    const { score, outcome } = context.snapshot.board;
    if (!asked && (outcome || score.dark + score.light >= 64 - NEARLY_FULL)) fetchCard().catch(console.warn);
    if (!outcome) endedAt = Infinity;
    else if (endedAt === Infinity) endedAt = context.snapshot.events.length > 0 ? performance.now() : -Infinity;
    return outcome && outcome !== "unfinished" ? draw?.(endedAt) : undefined;
  };
}

/**
 * The game itself, with the five buttons that suit the moment.
 * @param {Context} context
 * @returns {View}
 */
export function liveView(context) {
  const result = resultCard(context);
  return ({ board, live }) => {
    const words = context.common;
    const tell = narrator(context);
    const buttons = buttonsOf(context);
    const { takeBack, newGame, more } = buttons;
    const banner = result();
    const first = live.in_progress
      ? [takeBack, buttons.sketch, buttons.advice]
      : [buttons.learn, buttons.sketch, buttons.computer];
    /** @type {Side} */
    const usual = { spoken: tell.story(), message: tell.turn(), actions: [...first, newGame, more] };
    const { consent, flipping, missed, preview } = live.pending ?? {};

    if (consent) {
      // "No" comes first, where "Take back" was, so that a double click cannot give the consent.
      const message = words.mayTakeBack(tell.name(consent), label(board.last?.square ?? ""));
      return { message, actions: [buttons.decline, buttons.allow] };
    }
    if (flipping || missed) {
      return {
        spoken: words.leftToFlip((missed ?? flipping ?? []).length),
        message: missed ? words.missed(tell.lines(board.lines)) : words.flipThem(tell.name(board.turn ?? "dark")),
        actions: [takeBack, missed ? buttons.flipForMe : buttons.doneFlipping, more],
      };
    }
    if (preview) {
      const shown = board.lines.length > 0 && words.encloses(label(preview), tell.lines(board.lines));
      return { ...usual, spoken: "", message: tell.join(shown, words.tapAgain(label(preview))) };
    }
    if (live.time_is_up) {
      const actions = [buttons.stop, buttons.putAside, { ...buttons.playOn, primary: true }];
      return { ...usual, message: tell.join(tell.turn(), words.timeIsUp), actions };
    }
    if (board.outcome) {
      const reopen = board.outcome === "unfinished" ? buttons.playOn : takeBack;
      const actions = [buttons.rematch, buttons.talk, reopen, newGame, more];
      if (!banner) return { ...usual, actions };
      return { banner, spoken: tell.join(tell.story(), tell.verdict()), message: tell.earlyEnd(), actions };
    }
    const firstHint = board.in_opening ? words.fillCenter : !board.last && board.show_legal && words.tapADot;
    return { ...usual, message: tell.join(tell.turn(), firstHint) };
  };
}
