import { Printer, Shuffle } from "lucide";
import { boardPicture } from "../../board/picture.js";
import { h } from "../../dom.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { callout, hint } from "../../old-base/controls/text.js";
import { homeAddress, isOnlyHere } from "../../platform/address.js";
import { localDay } from "../../platform/day.js";
import { holdPrinter, page, paragraph } from "../../platform/printer/index.js";
import { puzzle_for } from "../../puzzles/index.js";
import { label } from "../../words/narrator.js";
import { boardDrawing, codeDrawing } from "./drawings.js";
import PAGE_STYLES from "./pages.css?url";

/** @import { Puzzle } from "../../puzzles/types.js" */
/** @import { Context, Sheet } from "./context.js" */

/** Puzzles from so long ago give away no day that is coming soon. */
const WEEKS_AGO = 52;

/**
 * Monday to Saturday of an earlier week, which run from easy to hard.
 * @param {number} weeksAgo
 */
function sixPuzzles(weeksAgo) {
  const monday = -((new Date().getDay() + 6) % 7) - 7 * weeksAgo;
  return Promise.all([0, 1, 2, 3, 4, 5].map((day) => puzzle_for(localDay(monday + day))));
}

/**
 * @param {Context} context
 * @param {Puzzle} puzzle
 */
const task = ({ words, common }, { goal, turn }) => words.puzzles.goal[goal](common.player[turn]);

/**
 * @param {Context} context
 * @param {Puzzle[]} puzzles
 * @param {string} link
 */
function pages(context, puzzles, link) {
  const words = context.words.puzzles;
  /** @type {(puzzle: Puzzle, place: number) => HTMLElement} */
  const figure = (puzzle, place) =>
    h(
      "figure",
      {},
      h("figcaption", {}, `${place + 1}. ${task(context, puzzle)}`),
      boardDrawing({ square: 13, cells: puzzle.board }),
    );
  /** @param {Puzzle} puzzle */
  const answer = ({ id, solution: [first = "", ...rest], grade }) =>
    h(
      "li",
      {},
      h("b", {}, label(first)),
      rest.length > 0 && paragraph(words.thenPlay(rest.map(label).join(" "))),
      paragraph(words.grade(grade)),
      h("small", {}, `${link}&puzzle=${id}`),
    );
  const front = page(
    words.heading,
    codeDrawing(link, 26),
    paragraph(words.invitation),
    h("div", { class: "six" }, ...puzzles.map(figure)),
  );
  front.className = "puzzles";
  return [front, page(words.answers, h("ol", { class: "answers" }, ...puzzles.map(answer)))];
}

/**
 * Six puzzles for a notice board, with their answers overleaf.
 * @param {Context} context
 * @returns {Promise<Sheet>}
 */
export default async function puzzlesSheet(context) {
  const words = context.words.puzzles;
  let weeksAgo = WEEKS_AGO;
  const first = await sixPuzzles(weeksAgo);
  const printer = await holdPrinter(context.language, PAGE_STYLES);
  const home = homeAddress(context);
  const preview = h("div", { class: "six-boards" });

  /** @param {Puzzle[]} puzzles */
  function show(puzzles) {
    printer.load(pages(context, puzzles, `${home}#mode=puzzle`));
    /** @param {Puzzle} puzzle */
    const picture = (puzzle) =>
      boardPicture(context.board.palette(), { cells: puzzle.board }, { size: 190, description: task(context, puzzle) });
    preview.replaceChildren(...puzzles.map(picture));
  }
  show(first);

  return {
    title: words.title,
    body: h("div", {}, preview, hint(words.summary), isOnlyHere(home) && callout(words.onlyHere)),
    footer: buttonRow(
      button(words.others, async () => show(await sixPuzzles(++weeksAgo)), { icon: Shuffle }),
      button(context.words.print, () => print(), { icon: Printer, primary: true }),
    ),
    closed: printer.release,
  };
}
