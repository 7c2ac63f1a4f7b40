import { example } from "../../../generated/learn/learn.js";
import { boardPicture } from "../../board/picture.js";
import { h } from "../../dom.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { card } from "../../old-base/controls/text.js";
import { loadLearn } from "../../puzzles/wasm.js";
import { label } from "../../words/narrator.js";

/** @import { Puzzle } from "../../puzzles/types.js" */
/** @import { Context, Idea, Sheet } from "./context.js" */

/**
 * What a chapter teaches, with a worked example, before its boards.
 * @param {Context} context
 * @param {{ theme: Idea, person?: string }} chapter
 * @returns {Promise<Sheet>}
 */
export default async function chapterSheet(context, { theme, person }) {
  await loadLearn();
  const { course, chapter: words } = context.words;
  /** @type {Puzzle} */
  const {
    board,
    solution: [answer = ""],
  } = example(theme);
  const picture = boardPicture(context.board.palette(), { cells: board, stars: [answer] }, { size: 260 });
  const start = () => context.takeOver("learn/puzzle", { request: { chapter: { idea: theme, board: null } }, person });
  return {
    title: course[theme].title,
    body: h(
      "div",
      { class: "teaching" },
      h("p", {}, course[theme].teach),
      card({ picture, eyebrow: words.example, title: words.darkPlays(label(answer)) }, h("p", {}, course[theme].why)),
    ),
    footer: buttonRow(button(words.start, start, { primary: true })),
  };
}
