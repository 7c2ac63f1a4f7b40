import { h } from "../../dom.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { card } from "../../old-base/controls/text.js";

/** @import { Context, Idea, Sheet } from "./context.js" */

/**
 * Something to try in the next game, and the ways to go on.
 * @param {Context} context
 * @param {{ theme: Idea, next: Idea | null, person: string }} chapter
 * @returns {Sheet}
 */
export default function takeawaySheet(context, { theme, next, person }) {
  const { course, chapter: words } = context.words;
  const play = () => {
    context.close();
    context.leave();
  };
  return {
    title: course[theme].title,
    body: h("div", { class: "teaching" }, card({ eyebrow: words.tryNext }, h("p", {}, course[theme].tryNext))),
    footer: buttonRow(
      button(words.puzzles, () => context.takeOver("learn/puzzle", { theme, person })),
      button(words.play, play, { primary: !next }),
      !!next && button(words.next, () => context.open("learn/chapter", { theme: next, person }), { primary: true }),
    ),
  };
}
