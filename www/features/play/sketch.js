import { ArrowLeftRight, Check, Undo2 } from "lucide";
import { h, setAttribute, setText } from "../../dom.js";
import { label, narrator } from "../../words/narrator.js";

/** @import { Context, SketchView, View } from "./context.js" */

const TOOLS = /** @type {const} */ (["move", "mark", "compare"]);

/**
 * @param {Context} context
 * @returns {View}
 */
export default function sketchView(context) {
  const tools = TOOLS.map((tool) => ({
    tool,
    node: h("button", { type: "button", onclick: () => context.send({ tool }) }),
  }));
  const extra = h("div", { class: "segments", role: "group" }, ...tools.map(({ node }) => node));
  let compared = "";

  return (snapshot) => {
    const sketch = /** @type {SketchView} */ (snapshot.view);
    const words = context.words.sketch;
    const tell = narrator(context);
    setAttribute(extra, "aria-label", words.tools);
    for (const { tool, node } of tools) {
      setText(node, words.tool[tool]);
      setAttribute(node, "aria-pressed", String(tool === sketch.tool));
    }

    const [first, second] = snapshot.board.candidates;
    const pair = second ? `${first}${second}` : "";
    if (pair && pair !== compared) context.open("coach/compare", sketch);
    compared = pair;

    const messages = {
      move: tell.join(tell.turn(), words.safe),
      mark: words.mark,
      compare: first && !second ? words.second(label(first)) : tell.join(tell.turn(), words.first),
    };
    return {
      title: words.title,
      spoken:
        sketch.tool === "mark"
          ? words.marked(tell.list(snapshot.board.marks))
          : tell.join(words.onSketch, tell.story()),
      message: messages[sketch.tool],
      extra,
      actions: [
        {
          id: "stepBack",
          icon: Undo2,
          label: words.stepBack,
          dimmed: !sketch.can_step_back,
          run: () => context.send("take_back"),
        },
        { id: "switchSide", icon: ArrowLeftRight, label: words.switchSide, run: () => context.send("switch_side") },
        { id: "leaveSketch", icon: Check, label: words.leave, primary: true, run: () => context.send("leave") },
      ],
    };
  };
}
