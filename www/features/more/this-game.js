import { Archive, CircleStop, Flag, Handshake, Lightbulb, MessagesSquare, Play } from "lucide";
import { toggle } from "../../shell/controls/form.js";
import { item, list } from "../../shell/controls/list.js";

/** @import { Icon } from "../../shell/controls/icon.js" */
/** @import { Content, Context, Intent, Sheet } from "../../types.js" */

/** @typedef {`more-${"agreement" | "advice" | "review" | "put-aside" | "stop" | "resign" | "play-on"}`} Entry */

/**
 * What can be done with the live game, apart from what the main screen's five buttons offer.
 * @param {Context} context
 * @returns {() => Sheet}
 */
export function thisGameSheet(context) {
  const { t, open, close, send } = context;
  const wordsOf = (/** @type {Entry} */ id) => ({ title: t(id), hint: t(`${id}.hint`) });

  /** @type {(id: Entry, icon: Icon, intent: Intent) => Content} */
  function sends(id, icon, intent) {
    const run = () => {
      close();
      return send(intent);
    };
    return item({ ...wordsOf(id), icon, run, end: false });
  }

  return () => {
    const { live, board } = context.snapshot;
    const { moves } = live.game;
    const mayResign = live.may_resign.dark || live.may_resign.light;
    const body = [
      list(item({ ...wordsOf("more-agreement"), icon: Handshake, run: () => open("people/agreed") })),
      list(
        (moves === "" || !live.in_progress) && live.can_ask_advice && sends("more-advice", Lightbulb, "ask_advice"),
        // In a game that is still in play, the coach waits to be asked.
        moves !== "" && sends("more-review", MessagesSquare, board.outcome ? "review" : { walk: null }),
        live.terms.computer &&
          toggle({
            label: t("more-practice"),
            hint: t("more-practice.hint"),
            value: live.practice,
            set: (practice) => send({ practice }),
          }),
      ),
      list(
        live.in_progress && !context.visit && sends("more-put-aside", Archive, "put_aside"),
        live.in_progress && sends("more-stop", CircleStop, "stop"),
        mayResign && item({ ...wordsOf("more-resign"), icon: Flag, run: () => open("more/resign") }),
        board.outcome === "unfinished" && sends("more-play-on", Play, "play_on"),
      ),
    ];
    return { title: t("more-this-game"), body };
  };
}
