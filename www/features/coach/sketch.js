import { ArrowLeftRight, Check, Undo2 } from "lucide";
import { html } from "../../shell/controls/html.js";
import { press } from "../../shell/controls/surface.js";
import { label, narrator } from "../../words/narrator.js";
import { Numbers, numbersSwitch } from "./numbers/numbers.js";
import { everyMove, ROOM } from "./review/every-move.js";
import { Reviewer } from "./review/reviewer.js";

/** @import { Context, SketchView, View } from "../../types.js" */

const TOOLS = /** @type {const} */ (["move", "mark", "compare"]);

/**
 * @param {Context} context
 * @returns {View}
 */
export function sketchView(context) {
  const { t, send } = context;
  const reviewer = new Reviewer(context, () => context.draw(), { remembers: false });
  const numbers = new Numbers(context, reviewer);
  const studied = everyMove(context, reviewer, numbers, () => numbers.isOn);
  let compared = "";

  return ({ view, board }) => {
    const { study, subject, tool, can_step_back } = /** @type {SketchView} */ (view);
    const tell = narrator(context);
    const title = t("sketch-title");
    const switchSide = {
      id: "own",
      icon: ArrowLeftRight,
      label: t("sketch-switch-side"),
      run: () => send("switch_side"),
    };
    const leave = { id: "leaveSketch", icon: Check, label: t("sketch-leave"), primary: true, run: () => send("leave") };

    reviewer.follow(subject);
    numbers.follow(study);
    if (study) {
      const side = studied(study, { own: switchSide });
      return { ...side, ...ROOM, title, actions: [...side.actions, leave] };
    }

    const [first, second] = board.candidates;
    const pair = second ? `${first}${second}` : "";
    if (pair && pair !== compared) context.open("coach/compare", view);
    compared = pair;

    const messages = {
      move: t.join(tell.turn(), t("sketch-safe")),
      mark: t("sketch-mark"),
      compare: first && !second ? t("sketch-second", { square: label(first) }) : t.join(tell.turn(), t("sketch-first")),
    };
    const marked = t(board.marks.length > 0 ? "sketch-marked" : "sketch-unmarked", { squares: board.marks.map(label) });
    const tools = TOOLS.map(
      (each) =>
        html`<button type="button" aria-pressed=${each === tool} @click=${press(() => send({ tool: each }))}>${t(`sketch-tools.${each}`)}</button>`,
    );
    return {
      title,
      spoken: tool === "mark" ? marked : t.join(t("sketch-heard"), tell.story()),
      message: messages[tool],
      extra: html`<div class="study-tools"><div class="segments" role="group" aria-label=${t("sketch-tools")}>${tools}</div>${numbersSwitch(context, false)}</div>`,
      actions: [
        {
          id: "stepBack",
          icon: Undo2,
          label: t("sketch-step-back"),
          dimmed: !can_step_back,
          run: () => send("take_back"),
        },
        switchSide,
        leave,
      ],
    };
  };
}
