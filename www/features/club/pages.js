// The club on paper. Each line has a set height, so counting them decides what fits on a page.
import { html } from "../../shell/controls/html.js";
import { crossGrid, crossKey, grid, inOrder, nameCell, seasonGrid, widthOf } from "./grids.js";
import { PLAYERS, sayBye, sayDay, sayHeadStart, sayProgress, seasonName, tournamentName } from "./wording.js";

/** @import { ClubRound, ClubTableView, Content, Player, SeasonView, TournamentView } from "../../types.js" */
/** @import { Desk } from "./desk.js" */

const TABLES_ON_A_PAGE = 16;
const SLIPS_ON_A_PAGE = 10;
const ENTRANTS_ON_A_PAGE = 16;
/** The season's page in one, two and three columns: the lines of each, and the letters of a name that fit on one. */
const LAYOUTS = /** @type {const} */ ([
  { columns: 1, lines: 24, letters: 60 },
  { columns: 2, lines: 35, letters: 24 },
  { columns: 3, lines: 54, letters: 20 },
]);

/** @type {<Each>(all: Each[], size: number) => Each[][]} */
const chunks = (all, size) =>
  Array.from({ length: Math.ceil(all.length / size) }, (_, place) => all.slice(place * size, (place + 1) * size));

/** @type {(heading: string, line: string, ...content: Content[]) => Content} */
const page = (heading, line, ...content) =>
  html`<section><h1 dir="auto">${heading}</h1><p dir="auto">${line}</p>${content}</section>`;

/** @param {Content} text */
const small = (text) => text && html`<small>${text}</small>`;

/** @type {(desk: Desk, table: ClubTableView) => string} */
const termsOf = (desk, table) =>
  desk.t.join(table.size === 6 && desk.t("club-on-small-board"), sayHeadStart(desk, table));

/** @type {(desk: Desk, day: string, round: ClubRound) => Content[]} */
export function tablePages(desk, day, { number, stage, tables, byes }) {
  const { t, name } = desk;
  /** @type {(table: ClubTableView, player: Player) => Content} */
  const seat = (table, player) => [
    nameCell(name(table.people[player])),
    (table.head_start?.player ?? "dark") === player && small(termsOf(desk, table)),
  ];
  const rows = [
    ...tables
      .filter(({ forfeit }) => !forfeit)
      .map((table) => [table.number, seat(table, "dark"), seat(table, "light")]),
    ...byes.map((bye) => ["", html`<bdi class="bye">${sayBye(desk, bye)}</bdi>`, ""]),
  ];
  const headings = [t("club-column.table"), `● ${t("player-dark")}`, `○ ${t("player-light")}`];
  const when = [sayDay(desk.context, day), stage && t("club-stage", { round: stage.round, rounds: stage.rounds })];
  return chunks(rows, TABLES_ON_A_PAGE).map((some) =>
    page(t("club-round", { round: number }), when.filter(Boolean).join(" · "), grid("tables", headings, some, 0)),
  );
}

/** @type {(desk: Desk, day: string, round: ClubRound) => Content[]} */
export function slipPages(desk, day, round) {
  const { t, name } = desk;
  const box = (/** @type {string} */ label) => html`<span><i class="box"></i>${label}</span>`;
  const when = `${t("club-round", { round: round.number })} · ${sayDay(desk.context, day)}`;
  /** @type {(table: ClubTableView, player: Player) => Content} */
  const line = (table, player) =>
    html`<div><i class="disc ${player}"></i>${nameCell(name(table.people[player]))}${box(t("club-print-won"))}<span>${t("club-column.discs")}<i class="blank"></i></span></div>`;
  /** @param {ClubTableView} table */
  const slip = (table) =>
    html`<div class="slip">
      <div><b>${t("club-table", { table: table.number })}</b>${small(when)}</div>
      ${PLAYERS.map((player) => line(table, player))}
      <div>${box(t("club-draw"))}${box(t("club-unfinished"))}</div>
      ${small(termsOf(desk, table))}
    </div>`;
  const played = round.tables.filter(({ forfeit }) => !forfeit);
  return chunks(played, SLIPS_ON_A_PAGE).map((some) => html`<section class="slips">${some.map(slip)}</section>`);
}

/** @type {(desk: Desk, view: TournamentView) => Content[]} */
export const crossPages = (desk, view) =>
  chunks(view.rows, ENTRANTS_ON_A_PAGE).map((some) =>
    page(
      tournamentName(desk.t, view.plan),
      sayProgress(desk, view),
      crossGrid(desk, view, some),
      small(crossKey(desk.t, view)),
    ),
  );

/**
 * Always one page. Of a season too large for that, it shows the best placed or else those who came most.
 * @type {(desk: Desk, season: SeasonView, today: string) => Content}
 */
export function seasonPage(desk, season, today) {
  const { t } = desk;
  /** @type {(rows: SeasonView["rows"], layout: (typeof LAYOUTS)[number]) => SeasonView["rows"][]} */
  function inColumns(rows, { columns, lines, letters }) {
    const linesOf = (/** @type {(typeof rows)[number]} */ [row]) => Math.ceil(widthOf(desk.name(row.person)) / letters);
    const height = Math.min(lines, Math.ceil(rows.reduce((sum, row) => sum + linesOf(row), 0) / columns) + 2);
    /** @type {SeasonView["rows"][]} */
    const filled = [[]];
    let used = 0;
    for (const row of inOrder(desk, season, rows)) {
      if (used + linesOf(row) > height) [used] = [0, filled.push([])];
      used += linesOf(row);
      filled.at(-1)?.push(row);
    }
    return filled;
  }
  const rows = season.ranks ? [...season.rows] : [...season.rows].sort(([, one], [, other]) => other - one);
  const fits = (/** @type {(typeof LAYOUTS)[number]} */ layout) => inColumns(rows, layout).length <= layout.columns;
  const layout = LAYOUTS.find(fits) ?? LAYOUTS[2];
  rows.splice(layout.columns * layout.lines);
  while (!fits(layout)) rows.pop();

  const grids = inColumns(rows, layout).map((some) => seasonGrid(desk, season, some));
  const games = season.evenings.reduce((sum, evening) => sum + evening.games, 0);
  const missing = season.rows.length - rows.length;
  return page(
    t("club-print-heading", { season: seasonName(t, season) }),
    t("club-print-totals", { people: season.rows.length, evenings: season.evenings.length, games }),
    html`<div class="notice" data-columns=${layout.columns}>${grids}</div>`,
    small(missing > 0 && t("club-print-more", { count: missing })),
    small(season.ranks && t("club-season-share")),
    small(sayDay(desk.context, season.evenings[0]?.day ?? today)),
  );
}
