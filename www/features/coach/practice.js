import { Check, Undo2 } from "lucide";
import { describeBoxes, explainFault } from "./explain.js";

/** @import { Context, Moment, View } from "./context.js" */

/**
 * The coach's question after a costly move, while the computer waits.
 * @param {Context} context
 * @param {Moment} moment
 * @returns {View}
 */
export default function practiceView(context, { player, square, case: { reason } }) {
  return () => {
    const words = context.words.practice;
    const { text, scene } = explainFault(context, player, square, reason);
    return {
      heading: words.ask,
      spoken: describeBoxes(context, scene),
      message: text,
      // The move is on the board now, and its own mark shows it.
      scene: { dots: [], boxes: scene.boxes },
      actions: [
        { id: "keep", icon: Check, label: words.keep, run: () => context.leave() },
        { id: "retry", icon: Undo2, label: words.retry, primary: true, run: () => context.send("take_back") },
      ],
    };
  };
}
