import { Shuffle } from "lucide";
import { h } from "../../dom.js";
import { item, list } from "../../old-base/controls/list.js";
import { section } from "../../old-base/controls/text.js";

/** @import { Context, Idea, Sheet } from "./context.js" */

/**
 * Puzzles on any theme, or on one.
 * @param {Context} context
 * @param {{ person: string }} whose
 * @returns {Sheet}
 */
export default function themesSheet(context, { person }) {
  const { home: words, course } = context.words;
  /** @param {Idea | "any"} theme */
  const shows = (theme) => () => context.takeOver("learn/puzzle", { theme, person });
  const ideas = /** @type {Idea[]} */ (Object.keys(course));
  return {
    title: words.morePuzzles,
    body: h(
      "div",
      {},
      list(item({ icon: Shuffle, title: words.anyTheme, hint: words.anyThemeHint, run: shows("any") })),
      section(words.oneTheme, list(...ideas.map((idea) => item({ title: course[idea].name, run: shows(idea) })))),
    ),
  };
}
