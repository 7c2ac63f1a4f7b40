import { h, setAttribute } from "../../dom.js";
import { narrator } from "../../words/narrator.js";

/** @import { Action, Context, View, WalkView } from "./context.js" */

/**
 * "Back" and "Next".
 * @param {Context} context
 * @param {WalkView} walk
 */
export function stepButtons(context, { at, game }) {
  /** @type {(id: "back" | "next", to: number) => Action} */
  const step = (id, to) => {
    const dimmed = to < 0 || to > game.moves.length / 2;
    return {
      id,
      label: context.words.walk[id],
      dimmed,
      repeats: true,
      run: () => dimmed || context.send({ go_to: to }),
    };
  };
  return [step("back", at - 1), step("next", at + 1)];
}

/**
 * A walk through a game: step, scrub, sketch from any move, or ask the coach about it all.
 * @param {Context} context
 * @returns {View}
 */
export default function walkView(context) {
  /** @type {HTMLInputElement} */
  const slider = h("input", { type: "range", min: 0, oninput: () => context.send({ go_to: slider.valueAsNumber }) });
  const extra = h("div", { class: "scrubber" }, slider);

  return (snapshot) => {
    const walk = /** @type {WalkView} */ (snapshot.view);
    const words = context.words.walk;
    const tell = narrator(context);
    const length = walk.game.moves.length / 2;
    const place = words.place(walk.at, length);
    setAttribute(slider, "max", length);
    setAttribute(slider, "aria-label", words.slider);
    setAttribute(slider, "aria-valuetext", place);
    slider.value = String(walk.at);

    const actions = stepButtons(context, walk);
    actions.push({ id: "sketch", label: context.common.button.sketch, run: () => context.send("sketch") });
    if (length > 0) actions.push({ id: "coach", label: context.words.review.open, run: () => context.send("review") });
    if (snapshot.mode !== "replay") actions.push({ id: "leave", label: words.leave, run: () => context.send("leave") });
    return { spoken: tell.story(), message: tell.join(place, tell.turn()), extra, actions };
  };
}
