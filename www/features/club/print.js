import { Printer } from "lucide";
import { h, setText } from "../../dom.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { bind, Form } from "../../old-base/controls/form.js";
import { list } from "../../old-base/controls/list.js";
import { holdPrinter } from "../../platform/printer/index.js";
import { readClub, readTournament } from "./ledger.js";
import PAGE_STYLES from "./pages.css?url";
import { crossPages, noticePage, slipPages, tablePages } from "./pages.js";

/** @import { Context, Sheet, Words } from "./context.js" */

/** @typedef {keyof Words["print"]["parts"]} Part */

/**
 * Chooses what goes on paper.
 * @param {Context} context
 * @param {{ parts: Part[], season?: number, tournament?: number }} asked the parts that are chosen at first
 * @returns {Promise<Sheet>}
 */
export default async function printSheet(context, { parts, season, tournament }) {
  const words = context.words.print;
  const state = await readClub(season);
  const round = state.evening.rounds.at(-1);
  const began = tournament ?? round?.stage?.tournament;
  const view = began === undefined ? null : (await readTournament(began)).view;
  /** @type {[Part, HTMLElement[]][]} */
  const made = [
    ["tables", round ? tablePages(context, state, round) : []],
    ["slips", round ? slipPages(context, state, round) : []],
    ["cross", view ? crossPages(context, view, state.people) : []],
    ["notice", [noticePage(context, state)]],
  ];
  const offered = made.filter(([, pages]) => pages.length > 0);
  const choices = offered.map(([part, pages]) => ({ part, pages, isWanted: parts.includes(part) }));

  const printer = await holdPrinter(context.language, PAGE_STYLES);
  const summary = h("p", { class: "hint", "aria-live": "polite" });
  const printButton = button(words.title, () => print(), { primary: true, icon: Printer });
  const form = new Form();
  form.follow(() => {
    const pages = choices.flatMap((choice) => (choice.isWanted ? choice.pages : []));
    printer.load(pages);
    printButton.disabled = pages.length === 0;
    setText(summary, words.summary(pages.length));
  });
  const switches = choices.map((choice) =>
    form.toggle(
      bind(() => choice, "isWanted"),
      words.parts[choice.part],
    ),
  );
  return {
    title: words.title,
    body: h("div", {}, list(...switches), summary),
    footer: buttonRow(printButton),
    closed: printer.release,
  };
}
