import { h, setAttribute } from "../dom.js";
import { narrator } from "./narrator.js";

/** @import { Action, App, View, WalkView } from "../types.js" */

/**
 * "Back" and "Next".
 * @param {App} app
 * @param {WalkView} walk
 */
export function stepButtons(app, { at, game }) {
  /** @type {(id: "back" | "next", to: number) => Action} */
  const step = (id, to) => {
    const dimmed = to < 0 || to > game.moves.length / 2;
    return { id, label: app.words.views.walk[id], dimmed, repeats: true, run: () => dimmed || app.send({ go_to: to }) };
  };
  return [step("back", at - 1), step("next", at + 1)];
}

/**
 * A walk through a game: step, scrub, sketch from any move, or ask the coach about it all.
 * @param {App} app
 * @returns {View}
 */
export default function walkView(app) {
  /** @type {HTMLInputElement} */
  const slider = h("input", { type: "range", min: 0, oninput: () => app.send({ go_to: slider.valueAsNumber }) });
  const extra = h("div", { class: "scrubber" }, slider);

  return (snapshot) => {
    const walk = /** @type {WalkView} */ (snapshot.view);
    const words = app.words.views.walk;
    const tell = narrator(app);
    const length = walk.game.moves.length / 2;
    const place = words.place(walk.at, length);
    setAttribute(slider, "max", length);
    setAttribute(slider, "aria-label", words.slider);
    setAttribute(slider, "aria-valuetext", place);
    slider.value = String(walk.at);

    const actions = stepButtons(app, walk);
    actions.push({ id: "sketch", label: app.words.table.button.sketch, run: () => app.send("sketch") });
    if (length > 0) actions.push({ id: "coach", label: app.words.coach.review.open, run: () => app.send("review") });
    if (snapshot.mode !== "replay") actions.push({ id: "leave", label: words.leave, run: () => app.send("leave") });
    return { spoken: tell.story(), message: tell.join(place, tell.turn()), extra, actions };
  };
}
