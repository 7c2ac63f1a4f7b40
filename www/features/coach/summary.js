import { h } from "../../dom.js";
import { button } from "../../shell/controls/button.js";
import { Form } from "../../shell/controls/form.js";
import { label, narrator } from "../../words/narrator.js";
import { explainMoment, figure } from "./commentary.js";

/** @import { Review } from "./review.js" */
/** @import { Context, Sheet } from "./context.js" */

/**
 * A whole review in words: its moments, and the graph as a table.
 * @param {Context} context
 * @param {Review} review
 * @returns {Sheet}
 */
export default function summarySheet(context, review) {
  const words = context.words.review;
  const { turning_points = [], good_moves = [], misled = 0 } = review.summary ?? {};

  /** @param {number} at */
  function moment(at) {
    const text = h("p", { id: `moment-${at}` }, explainMoment(context, review, at)?.text);
    const show = button(words.show, () => {
      context.close();
      context.send({ go_to: at });
    });
    show.setAttribute("aria-describedby", text.id);
    return h("div", { class: "moment" }, text, show);
  }
  /** @type {(title: string, places: number[], none: string) => HTMLElement} */
  const section = (title, places, none) =>
    h("section", {}, h("h3", {}, title), ...(places.length > 0 ? places.map(moment) : [h("p", {}, none)]));

  const form = new Form();
  const numbers = {
    get: () => context.snapshot.settings.numbers,
    /** @param {boolean} wanted */
    set: (wanted) => context.send({ set: { numbers: wanted } }),
  };
  const moves = h("div", { class: "moves", tabindex: 0, role: "group", "aria-label": words.everyMove });
  form.follow(() => moves.replaceChildren(moveTable(context, review, numbers.get())));

  const body = h(
    "div",
    {},
    misled > 0 && h("p", { class: "callout" }, words.lesson(misled, review.moves)),
    section(words.turningPoints, turning_points, words.noTurningPoints),
    section(words.goodMoves, good_moves, words.noGoodMoves),
    h("h3", {}, words.everyMove),
    form.toggle(numbers, words.numbers.label, words.numbers.hint),
    moves,
  );
  return { title: words.title, body };
}

/**
 * A row for each move, with how things stood after it.
 * @param {Context} context
 * @param {Review} review
 * @param {boolean} withNumbers
 */
function moveTable(context, { notes }, withNumbers) {
  const words = context.words.review;
  const { name } = narrator(context);
  const { move, player, discs, ahead, value, best, loss } = words.columns;
  const headings = [move, player, discs, ahead, ...(withNumbers ? [value, best, loss] : [])];

  const rows = notes.map(({ next, exact }, at) => {
    const after = notes[at + 1];
    if (!next || !after) return false;
    const cells = [
      name(next.player),
      words.discs(after.discs.dark, after.discs.light),
      after.ahead ? name(after.ahead) : words.neither,
      figure(context, after.margin, after.exact, "exceptZero"),
      label(next.best.square),
      figure(context, next.loss, exact, "never"),
    ];
    const shown = cells.slice(0, headings.length - 1).map((text) => h("td", {}, text));
    return h("tr", {}, h("th", { scope: "row" }, `${at + 1}. ${label(next.square)}`), ...shown);
  });
  const head = h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text)));
  return h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows));
}
