import { Flag } from "lucide";
import { h } from "../../dom.js";
import { button, buttonRow } from "../../shell/controls/button.js";
import { item, list } from "../../shell/controls/list.js";
import { narrator } from "../../words/narrator.js";

/** @import { Context, Player, Sheet } from "./context.js" */

/**
 * Asks who resigns, which also keeps a slip of the finger from ending the game.
 * @param {Context} context
 * @returns {Sheet}
 */
export default function resignSheet(context) {
  const words = context.words.resign;
  /** @param {Player} player */
  const offer = (player) => {
    const run = () => {
      context.close();
      context.send({ resign: player });
    };
    const title = words.who(narrator(context).name(player));
    return context.snapshot.live.keen?.may_resign[player] && item({ title, icon: Flag, run, end: false });
  };
  return {
    title: words.title,
    body: h("div", {}, h("p", {}, words.means), list(offer("dark"), offer("light"))),
    footer: buttonRow(button(words.keepPlaying, () => context.close(), { primary: true })),
  };
}
