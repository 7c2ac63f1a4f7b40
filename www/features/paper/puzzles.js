import { Printer, Shuffle } from "lucide";
import { homeAddress, isOnlyHere } from "../../platform/address.js";
import { localDay } from "../../platform/day.js";
import { puzzle_for } from "../../puzzles/index.js";
import { html } from "../../shell/controls/html.js";
import { smallBoard } from "../../shell/controls/small-board.js";
import { callout, hint } from "../../shell/controls/text.js";
import { label } from "../../words/narrator.js";
import { boardDrawing, codeDrawing } from "./drawings.js";
import { line, page, usePrinter } from "./printing.js";

/** @import { Context, Sheet, Translate } from "../../types.js" */
/** @typedef {Awaited<ReturnType<typeof puzzle_for>>} Puzzle */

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

/** @type {(t: Translate, puzzle: Puzzle) => string} */
const task = (t, { goal, turn }) => t(`paper-puzzles-goal-${goal}`, { player: t(`player-${turn}`) });

/**
 * @param {Translate} t
 * @param {Puzzle[]} puzzles
 * @param {string} link
 */
function pages(t, puzzles, link) {
  const figures = puzzles.map(
    (puzzle, place) =>
      html`<figure><figcaption>${place + 1}. ${task(t, puzzle)}</figcaption>${boardDrawing({ square: 13, cells: puzzle.board })}</figure>`,
  );
  const answers = puzzles.map(
    ({ id, solution: [first = "", ...rest], grade }) =>
      html`<li><b>${label(first)}</b>${[
        rest.length > 0 && line(t("paper-puzzles-then-play", { moves: rest.map(label).join(" ") })),
        line(t("paper-puzzles-grade", { grade })),
      ]}<small>${`${link}&puzzle=${id}`}</small></li>`,
  );
  return [
    html`<section class="puzzles"><h1>${t("paper-puzzles-heading")}</h1>${codeDrawing(link, 26)}${line(t("paper-puzzles-invitation"))}<div class="six">${figures}</div></section>`,
    page(t("paper-puzzles-answers"), html`<ol class="answers">${answers}</ol>`),
  ];
}

/**
 * Six puzzles for a notice board, with their answers overleaf.
 * @param {Context} context
 * @returns {Promise<() => Sheet>}
 */
export async function puzzlesSheet(context) {
  const { t } = context;
  let weeksAgo = WEEKS_AGO;
  let puzzles = await sixPuzzles(weeksAgo);
  const putInPrinter = await usePrinter(context);
  const home = homeAddress(context);

  async function others() {
    weeksAgo += 1;
    puzzles = await sixPuzzles(weeksAgo);
  }

  return () => {
    putInPrinter(pages(t, puzzles, `${home}#mode=puzzle`));
    const pictures = puzzles.map((puzzle) =>
      smallBoard(context, { cells: puzzle.board }, { size: 190, description: task(t, puzzle) }),
    );
    return {
      title: t("paper-puzzles-title"),
      body: [
        html`<div class="six-boards">${pictures}</div>`,
        hint(t("paper-puzzles-summary")),
        isOnlyHere(home) && callout(t("paper-puzzles-only-here")),
      ],
      main: { label: t("paper-print"), icon: Printer, run: () => print() },
      others: [{ label: t("paper-puzzles-others"), icon: Shuffle, run: others }],
    };
  };
}
