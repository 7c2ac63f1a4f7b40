import { h, setAttribute, setText } from "../dom.js";
import { label, narrator } from "./narrator.js";

/** @import { App, SketchView, View } from "../types.js" */

const TOOLS = /** @type {const} */ (["move", "mark", "compare"]);

/**
 * @param {App} app
 * @returns {View}
 */
export default function sketchView(app) {
  const tools = TOOLS.map((tool) => ({
    tool,
    node: h("button", { type: "button", onclick: () => app.send({ tool }) }),
  }));
  const extra = h("div", { class: "tools", role: "group" }, ...tools.map(({ node }) => node));
  let compared = "";

  return (snapshot) => {
    const sketch = /** @type {SketchView} */ (snapshot.view);
    const words = app.words.views.sketch;
    const tell = narrator(app);
    setAttribute(extra, "aria-label", words.tools);
    for (const { tool, node } of tools) {
      setText(node, words.tool[tool]);
      setAttribute(node, "aria-pressed", String(tool === sketch.tool));
    }

    const [first, second] = snapshot.board.candidates;
    const pair = second ? `${first}${second}` : "";
    if (pair && pair !== compared) app.open("compare", sketch);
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
        { id: "stepBack", label: words.stepBack, dimmed: !sketch.can_step_back, run: () => app.send("take_back") },
        { id: "switchSide", label: words.switchSide, run: () => app.send("switch_side") },
        { id: "leaveSketch", label: words.leave, primary: true, run: () => app.send("leave") },
      ],
    };
  };
}
