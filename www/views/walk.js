import { h, setAttribute } from "../dom.js";
import { narrator } from "./narrator.js";

/** @import { Action, App, View, WalkView } from "../types.js" */

/**
 * A walk through a game: step, scrub, or sketch from any move.
 * @param {App} app
 * @returns {View}
 */
export default function walkView(app) {
  /** @type {HTMLInputElement} */
  const slider = h("input", { type: "range", min: 0, oninput: () => app.send({ go_to: slider.valueAsNumber }) });
  const extra = h("div", { class: "scrubber" }, slider);

  return (snapshot) => {
    const { at, game } = /** @type {WalkView} */ (snapshot.view);
    const words = app.words.views.walk;
    const tell = narrator(app);
    const length = game.moves.length / 2;
    const place = words.place(at, length);
    setAttribute(slider, "max", length);
    setAttribute(slider, "aria-label", words.slider);
    setAttribute(slider, "aria-valuetext", place);
    slider.value = String(at);

    /** @type {(id: "back" | "next", to: number) => Action} */
    const step = (id, to) => {
      const dimmed = to < 0 || to > length;
      return { id, label: words[id], dimmed, repeats: true, run: () => dimmed || app.send({ go_to: to }) };
    };
    const actions = [
      step("back", at - 1),
      step("next", at + 1),
      { id: "sketch", label: app.words.table.button.sketch, run: () => app.send("sketch") },
    ];
    if (snapshot.mode !== "replay") actions.push({ id: "leave", label: words.leave, run: () => app.send("leave") });
    return { spoken: tell.story(), message: tell.join(place, tell.turn()), extra, actions };
  };
}
