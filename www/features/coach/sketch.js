import { ArrowLeftRight, Check, Undo2 } from "lucide";
import { h, setAttribute, setText } from "../../dom.js";
import { label, narrator } from "../../words/narrator.js";
import { createNumbers, NUMBERS_ROOM } from "./numbers/numbers.js";
import { Reviewer } from "./reviewer.js";

/** @import { Action, Context, SketchView, View } from "./context.js" */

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
  const toolbar = h("div", { class: "segments", role: "group" }, ...tools.map(({ node }) => node));
  const reviewer = new Reviewer(context, () => context.draw(), "sketch");
  const numbers = createNumbers(context, reviewer);
  const extra = h("div", { class: "study" }, numbers.element, h("div", { class: "graph" }, toolbar, numbers.toggle));
  let compared = "";

  return (snapshot) => {
    const sketch = /** @type {SketchView} */ (snapshot.view);
    const words = context.words.sketch;
    const tell = narrator(context);
    /** @type {Action} */
    const switchSide = {
      id: "switchSide",
      icon: ArrowLeftRight,
      label: words.switchSide,
      run: () => context.send("switch_side"),
    };
    /** @type {Action} */
    const leave = {
      id: "leaveSketch",
      icon: Check,
      label: words.leave,
      primary: true,
      run: () => context.send("leave"),
    };

    const { study } = sketch;
    const { game, chosen } = study ?? { game: sketch.game, chosen: sketch.game };
    reviewer.follow({ game, chosen, study, at: 0, reviewed: Boolean(study), computer: null, people: null });
    toolbar.hidden = Boolean(study);
    const studied = numbers.side(study, switchSide);
    if (studied)
      return { ...studied, title: words.title, extra, extraRoom: NUMBERS_ROOM, actions: [...studied.actions, leave] };

    setAttribute(toolbar, "aria-label", words.tools);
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
        switchSide,
        leave,
      ],
    };
  };
}
