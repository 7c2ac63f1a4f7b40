import { Archive, CircleStop, Flag, Handshake, Lightbulb, MessagesSquare, Pencil, Play, Users } from "lucide";
import { h } from "../../dom.js";
import { Form } from "../../shell/controls/form.js";
import { item, list } from "../../shell/controls/list.js";

/** @import { Icon } from "../../shell/controls/icon.js" */
/** @import { Context, Intent, Sheet, Words } from "./context.js" */

/**
 * All that can be done with the live game, whichever five buttons the main screen has.
 * @param {Context} context
 * @returns {Sheet}
 */
export default function thisGameSheet(context) {
  const { words, snapshot } = context;
  const { live, board } = snapshot;
  const { moves } = live.game;
  const mayResign = live.keen?.may_resign.dark || live.keen?.may_resign.light;

  /** @type {(name: keyof Words, icon: Icon, intent: Intent) => HTMLElement} */
  function sends(name, icon, intent) {
    const run = () => {
      context.close();
      context.send(intent);
    };
    return item({ ...words[name], icon, run, end: false });
  }

  // The table may answer only after a download, and the switch must not spring back meanwhile.
  let isPractice = live.practice;
  const practice = {
    get: () => isPractice,
    /** @param {boolean} wanted */
    set(wanted) {
      isPractice = wanted;
      context.send({ practice: wanted });
    },
  };

  const body = h(
    "div",
    {},
    list(
      item({ ...words.agreement, icon: Handshake, run: () => context.open("people/agreed") }),
      board.outcome && item({ ...words.newGame, icon: Users, run: () => context.open("people/who") }),
    ),
    list(
      sends("sketch", Pencil, "sketch"),
      (moves === "" || !live.in_progress) && live.can_ask_advice && sends("advice", Lightbulb, "ask_advice"),
      // In a game that is still in play, the coach waits to be asked.
      moves !== "" && sends("review", MessagesSquare, board.outcome ? "review" : { walk: null }),
      live.computer && new Form().toggle(practice, words.practice.title, words.practice.hint),
    ),
    list(
      live.in_progress && sends("putAside", Archive, "put_aside"),
      live.in_progress && sends("stop", CircleStop, "stop"),
      mayResign && item({ ...words.resign, icon: Flag, run: () => context.open("more/resign") }),
      board.outcome === "unfinished" && sends("playOn", Play, "play_on"),
    ),
  );
  return { title: words.thisGame.title, body };
}
