import { Printer } from "lucide";
import { holdPrinter } from "../../platform/printer/index.js";
import { toggle } from "../../shell/controls/form.js";
import { html } from "../../shell/controls/html.js";
import { list } from "../../shell/controls/list.js";
import { Surface } from "../../shell/controls/surface.js";
import { openDesk } from "./desk.js";
import PAGE_STYLES from "./pages.css?url";
import { crossPages, seasonPage, slipPages, tablePages } from "./pages.js";

/** @import { Content, Context, Sheet } from "../../types.js" */

/** @typedef {"tables" | "slips" | "cross" | "season"} Part */

/**
 * Chooses what goes on paper.
 * @param {Context} context
 * @param {{ parts: Part[], season?: number, tournament?: number }} asked the parts that are chosen at first
 * @returns {Promise<() => Sheet>}
 */
export async function printSheet(context, asked) {
  const { t } = context;
  const wanted = new Set(asked.parts);
  const desk = await openDesk(context, async () => {
    const [evening, season] = await Promise.all([
      context.hall.club_evening(),
      context.hall.club_season(asked.season ?? null),
    ]);
    const round = evening.rounds.at(-1);
    const began = asked.tournament ?? round?.stage?.tournament;
    return {
      day: evening.summary.day,
      round,
      season,
      cross: began !== undefined && (await context.hall.club_tournament(began)),
    };
  });
  const printer = await holdPrinter(context.language, PAGE_STYLES);
  context.signal.addEventListener("abort", printer.release);
  /** @type {Content[]} */
  let pages = [];
  const holder = document.createElement("div");
  const paper = new Surface(holder, () => pages);
  printer.load([holder]);

  return () => {
    const { day, round, season, cross } = desk.view;
    /** @type {[Part, Content[]][]} */
    const made = [
      ["tables", round ? tablePages(desk, day, round) : []],
      ["slips", round ? slipPages(desk, day, round) : []],
      ["cross", cross ? crossPages(desk, cross) : []],
      ["season", [seasonPage(desk, season, day)]],
    ];
    pages = made.flatMap(([part, some]) => (wanted.has(part) ? some : []));
    paper.draw();
    const switches = made.map(
      ([part, some]) =>
        some.length > 0 &&
        toggle({
          label: t(`club-print-part.${part}`),
          value: wanted.has(part),
          set: (isWanted) => (isWanted ? wanted.add(part) : wanted.delete(part)),
        }),
    );
    return {
      title: t("club-print"),
      body: [
        list(switches),
        html`<p class="hint" aria-live="polite">${t("club-print-pages", { count: pages.length })}</p>`,
      ],
      main: { label: t("club-print"), icon: Printer, disabled: pages.length === 0, run: () => print() },
    };
  };
}
