// The season's table and the cross-table, for the screen and for paper.
import { h } from "../../dom.js";
import { byName, nameOf } from "./wording.js";

/** @import { Context, CrossRow, Outing, SeasonView, TournamentView } from "./context.js" */
/** @import { ClubState, People } from "./ledger.js" */

/** @typedef {Node | string | number} Cell */

/**
 * @param {string} kind
 * @param {string[]} headings
 * @param {Cell[][]} rows
 * @param {number} named the column that heads each row
 */
export function grid(kind, headings, rows, named) {
  /** @type {(content: Cell, column: number) => HTMLElement} */
  const cell = (content, column) =>
    column === named
      ? h("th", { scope: "row", class: "name" }, h("bdi", {}, String(content)))
      : h("td", {}, typeof content === "number" ? String(content) : content);
  /** @type {(text: string, column: number) => HTMLElement} */
  const heading = (text, column) =>
    h("th", { scope: "col", class: column === named && "name" }, h("span", { class: text.length > 3 && "word" }, text));
  return h(
    "table",
    { class: `grid ${kind}` },
    h("thead", {}, h("tr", {}, ...headings.map(heading))),
    h("tbody", {}, ...rows.map((row) => h("tr", {}, ...row.map(cell)))),
  );
}

/** A grid that may be wider than its sheet. @type {(name: string, table: HTMLElement) => HTMLElement} */
export const scrolling = (name, table) =>
  h("div", { class: "list scrolling", role: "group", "aria-label": name, tabindex: 0 }, table);

/**
 * By name, unless the season is ranked.
 * @type {(context: Context, state: ClubState, rows?: SeasonView["rows"]) => SeasonView["rows"]}
 */
export function inOrder(context, { season, people }, rows = season.rows) {
  const order = byName(context, people);
  const places = (/** @type {number} */ gap) => (season.ranks ? gap : 0);
  return [...rows].sort(([one], [other]) => places(one.place - other.place) || order(one.person, other.person));
}

/** @type {(context: Context, state: ClubState, rows: SeasonView["rows"]) => HTMLElement} */
export function seasonGrid(context, { season, people }, rows) {
  const { place, name, evenings, games, wins, share } = context.words.columns;
  const percent = new Intl.NumberFormat(context.language, { style: "percent" });
  const cells = rows.map(([row, came]) => {
    const plain = [nameOf(context, people, row.person), came, row.played, row.wins];
    if (!season.ranks) return plain;
    return row.played > 0 ? [row.place, ...plain, percent.format(row.share)] : ["", ...plain, ""];
  });
  const headings = [name, evenings, games, wins];
  return season.ranks ? grid("ranked", [place, ...headings, share], cells, 1) : grid("plain", headings, cells, 0);
}

/** @param {number} halves */
const points = (halves) => `${halves === 1 ? "" : Math.floor(halves / 2)}${halves % 2 === 1 ? "½" : ""}`;

/**
 * A round robin has a column for each opponent. A Swiss has one for each round, with the opponent's number.
 * @type {(context: Context, view: TournamentView, people: People, rows?: CrossRow[]) => HTMLElement}
 */
export function crossGrid(context, view, people, rows = view.rows) {
  const { columns, tournament: words } = context.words;
  const isSwiss = view.plan.kind === "swiss";
  const numbers = new Map(view.rows.map(({ person }, place) => [person, place + 1]));
  const middle = isSwiss ? Array.from({ length: view.rounds_paired }, (_, round) => round + 1) : [...numbers.values()];

  /** @param {Outing | undefined} outing */
  function cell(outing) {
    if (!outing) return "";
    const { opponent, half_points } = outing;
    const earned = half_points === null ? "–" : points(half_points);
    const against = opponent === null ? words.bye : words.against(nameOf(context, people, opponent));
    const short = h("small", { "aria-hidden": "true" }, opponent === null ? words.bye : `${numbers.get(opponent)}`);
    return h("span", {}, h("b", {}, earned), isSwiss && short, h("span", { class: "unseen" }, ` ${against}`));
  }

  /** @type {(row: CrossRow, column: number) => Cell} */
  function meeting({ person, outings }, column) {
    if (isSwiss) return cell(outings.find(({ round }) => round === column));
    if (numbers.get(person) === column) return h("span", { "aria-hidden": "true" }, "×");
    return cell(outings.find(({ opponent }) => opponent !== null && numbers.get(opponent) === column));
  }

  const usesBrightwell = view.plan.tie_break === "brightwell";
  const cells = rows.map((row) => [
    numbers.get(row.person) ?? "",
    nameOf(context, people, row.person),
    h("b", {}, points(row.half_points)),
    ...middle.map((column) => meeting(row, column)),
    ...(usesBrightwell ? [row.brightwell] : []),
    row.discs,
    row.place,
  ]);
  const headings = [
    columns.number,
    columns.name,
    columns.points,
    ...middle.map((column) => (isSwiss ? columns.round(column) : `${column}`)),
    ...(usesBrightwell ? [columns.brightwell] : []),
    columns.discs,
    columns.place,
  ];
  return grid("cross", headings, cells, 1);
}
