import { Flag } from "lucide";
import { item, list } from "../../shell/controls/list.js";
import { paragraph } from "../../shell/controls/text.js";
import { narrator } from "../../words/narrator.js";

/** @import { Context, Player, Sheet } from "../../types.js" */

/**
 * Asks who resigns, which also keeps a slip of the finger from ending the game.
 * @param {Context} context
 * @returns {() => Sheet}
 */
export function resignSheet(context) {
  const { t, close, send } = context;
  /** @param {Player} player */
  function offer(player) {
    const run = () => {
      close();
      return send({ resign: player });
    };
    const title = t("more-resign-who", { name: narrator(context).name(player) });
    return context.snapshot.live.may_resign[player] && item({ title, icon: Flag, run, end: false });
  }
  return () => ({
    title: t("more-resign"),
    body: [paragraph(t("more-resign-means")), list(offer("dark"), offer("light"))],
    main: { label: t("more-resign-keep-playing"), run: close },
  });
}
