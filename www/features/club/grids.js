// The season's table and the cross-table, for the screen and for paper.
import { html } from "../../shell/controls/html.js";

/** @import { Content, CrossRow, Outing, SeasonView, TournamentView, Translate } from "../../types.js" */
/** @import { Desk } from "./desk.js" */

/** In Latin letters. A longer name is printed smaller. */
const SHORT_NAME = 22;

/** A name's width in Latin letters, of which a Japanese one takes two. @param {string} name */
export const widthOf = (name) => [...name].reduce((width, letter) => width + (letter > "\u2e7f" ? 2 : 1), 0);

/** @param {string} name */
export const nameCell = (name) => html`<bdi ?data-long=${widthOf(name) > SHORT_NAME}>${name}</bdi>`;

/**
 * @param {string} kind
 * @param {string[]} headings
 * @param {Content[][]} rows
 * @param {number} named the column that heads each row
 */
export function grid(kind, headings, rows, named) {
  /** @type {(content: Content, column: number) => Content} */
  const cell = (content, column) =>
    column === named ? html`<th scope="row" class="name">${content}</th>` : html`<td>${content}</td>`;
  /** @type {(text: string, column: number) => Content} */
  const heading = (text, column) =>
    html`<th scope="col" class=${column === named && "name"}><span class=${text.length > 3 && "word"}>${text}</span></th>`;
  return html`<table class="grid ${kind}"><thead><tr>${headings.map(heading)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map(cell)}</tr>`)}</tbody></table>`;
}

/**
 * By name, unless the season is ranked.
 * @type {(desk: Desk, season: SeasonView, rows?: SeasonView["rows"]) => SeasonView["rows"]}
 */
export const inOrder = (desk, season, rows = season.rows) =>
  [...rows].sort(
    ([one], [other]) => (season.ranks && one.place - other.place) || desk.byName(one.person, other.person),
  );

/** @type {(desk: Desk, season: SeasonView, rows: SeasonView["rows"]) => Content} */
export function seasonGrid({ t, name, context }, { ranks }, rows) {
  const percent = new Intl.NumberFormat(context.language, { style: "percent" });
  const cells = rows.map(([row, came]) => {
    const plain = [nameCell(name(row.person)), came, row.played, row.wins];
    if (!ranks) return plain;
    return row.played > 0 ? [row.place, ...plain, percent.format(row.share)] : ["", ...plain, ""];
  });
  const headings = /** @type {const} */ (["name", "evenings", "games", "wins"]).map((id) => t(`club-column.${id}`));
  if (!ranks) return grid("plain", headings, cells, 0);
  return grid("ranked", [t("club-column.place"), ...headings, t("club-column.share")], cells, 1);
}

/** @param {number} halves */
const points = (halves) => `${halves === 1 ? "" : Math.floor(halves / 2)}${halves % 2 === 1 ? "½" : ""}`;

/** @type {(t: Translate, view: TournamentView) => string} */
export const crossKey = (t, { plan, rows }) =>
  t.join(
    t(`club-key-${plan.kind}`),
    rows.some(({ outings }) => outings.some(({ is_forfeit }) => is_forfeit)) && t("club-key-forfeit"),
  );

/**
 * A round robin has a column for each opponent. A Swiss has one for each round, with the opponent's number.
 * @type {(desk: Desk, view: TournamentView, rows?: CrossRow[]) => Content}
 */
export function crossGrid({ t, name }, view, rows = view.rows) {
  const isSwiss = view.plan.kind === "swiss";
  const numbers = new Map(view.rows.map(({ person }, place) => [person, place + 1]));
  const middle = isSwiss ? Array.from({ length: view.rounds_paired }, (_, round) => round + 1) : [...numbers.values()];

  /** @param {Outing} outing */
  function cell({ opponent, half_points, is_forfeit }) {
    const earned = half_points === null ? "–" : points(half_points);
    const against = is_forfeit ? "club-cell-forfeit-against" : "club-cell-against";
    const heard = opponent === null ? t("club-cell-bye") : t(against, { name: name(opponent) });
    return html`<span><b>${earned}</b>${is_forfeit && html`<span aria-hidden="true">*</span>`}${
      isSwiss && html`<small aria-hidden="true">${opponent === null ? heard : numbers.get(opponent)}</small>`
    }<span class="unseen"> ${heard}</span></span>`;
  }

  /** @type {(row: CrossRow, column: number) => Content} */
  function meeting({ person, outings }, column) {
    if (!isSwiss && numbers.get(person) === column) return html`<span aria-hidden="true">×</span>`;
    const isIt = (/** @type {Outing} */ { round, opponent }) =>
      (isSwiss ? round : numbers.get(opponent ?? "")) === column;
    return outings.filter(isIt).map(cell);
  }

  const usesBrightwell = view.plan.tie_break === "brightwell";
  const cells = rows.map((row) => [
    numbers.get(row.person),
    nameCell(name(row.person)),
    html`<b>${points(row.half_points)}</b>`,
    ...middle.map((column) => meeting(row, column)),
    ...(usesBrightwell ? [row.brightwell] : []),
    row.discs,
    row.place,
  ]);
  const headings = [
    t("club-column.number"),
    t("club-column.name"),
    t("club-column.points"),
    ...middle.map((round) => (isSwiss ? t("club-column-round", { round }) : `${round}`)),
    ...(usesBrightwell ? [t("club-column.brightwell")] : []),
    t("club-column.discs"),
    t("club-column.place"),
  ];
  return grid("cross", headings, cells, 1);
}
