import { Check, Play, Undo2 } from "lucide";
import { before, Demonstration } from "../../shell/controls/demonstration.js";
import { explainFault } from "./explain.js";

/** @import { Context, Moment, View } from "../../types.js" */

/**
 * The coach's question after a costly move, while the computer waits.
 * @param {Context} context
 * @param {Moment} moment
 * @returns {View}
 */
export function practiceView(context, { move, player, square, case: best }) {
  const { t } = context;
  const demonstration = new Demonstration(context);
  return ({ live }) => {
    const show = () => demonstration.start(before(live.game, move), [square, best.square], ["weaker"]);
    const shown = demonstration.side();
    const { scene, ...fault } = explainFault(context, player, square, best);
    return {
      // The move is on the board now, and its own mark shows it.
      ...(shown ?? { ...fault, heading: t("practice-ask"), scene: { dots: [], boxes: scene.boxes } }),
      actions: [
        { id: "keep", icon: Check, label: t("practice-keep"), run: () => context.leave() },
        { id: "show", icon: Play, label: t("play-out-show"), run: show },
        { id: "retry", icon: Undo2, label: t("practice-retry"), primary: true, run: () => context.send("take_back") },
      ],
    };
  };
}
