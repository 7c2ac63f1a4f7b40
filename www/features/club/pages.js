// The club on paper. Rows have a set height, so the number of rows alone decides what fits on a page.
import { h } from "../../dom.js";
import { page, paragraph } from "../../platform/printer/index.js";
import { crossGrid, grid, inOrder, seasonGrid } from "./grids.js";
import { nameOf, PLAYERS, sayBye, sayDay, sayHeadStart, sayProgress, seasonName, tournamentName } from "./wording.js";

/** @import { ClubRound, ClubTableView, Context, Player, TournamentView } from "./context.js" */
/** @import { ClubState, People } from "./ledger.js" */

const TABLES_ON_A_PAGE = 16;
const SLIPS_ON_A_PAGE = 10;
const ENTRANTS_ON_A_PAGE = 16;
/** The people that the notice holds in one, two and three columns. */
const NOTICE_HOLDS = [24, 70, 162];

/** @type {<Each>(all: Each[], size: number) => Each[][]} */
const chunks = (all, size) =>
  Array.from({ length: Math.ceil(all.length / size) }, (_, place) => all.slice(place * size, (place + 1) * size));

/** @type {(context: Context, state: ClubState, round: ClubRound) => HTMLElement[]} */
export function tablePages(context, { evening, people }, round) {
  const { words, common } = context;
  /** @type {(table: ClubTableView, player: Player) => HTMLElement} */
  const seat = (table, player) =>
    h(
      "div",
      {},
      h("bdi", {}, nameOf(context, people, table.people[player])),
      table.head_start?.player === player && h("small", {}, sayHeadStart(context, people, table)),
    );
  const rows = [
    ...round.tables.map((table) => [table.number, ...PLAYERS.map((player) => seat(table, player))]),
    ...round.byes.map((bye) => ["", h("bdi", { class: "bye" }, sayBye(context, people, bye)), ""]),
  ];
  const headings = [words.columns.table, `● ${common.player.dark}`, `○ ${common.player.light}`];
  const { stage } = round;
  const when = [sayDay(context, evening.day), ...(stage ? [words.tournament.stage(stage.round, stage.rounds)] : [])];
  return chunks(rows, TABLES_ON_A_PAGE).map((some) =>
    page(words.round.numbered(round.number), paragraph(when.join(" · ")), grid("tables", headings, some, 0)),
  );
}

/** @type {(context: Context, state: ClubState, round: ClubRound) => HTMLElement[]} */
export function slipPages(context, { evening, people }, round) {
  const { words } = context;
  const box = (/** @type {string} */ label) => h("span", {}, h("i", { class: "box" }), label);
  /** @type {(table: ClubTableView, player: Player) => HTMLElement} */
  const line = (table, player) =>
    h(
      "div",
      {},
      h("i", { class: `disc ${player}` }),
      h("bdi", {}, nameOf(context, people, table.people[player])),
      box(words.print.won),
      h("span", {}, words.columns.discs, h("i", { class: "blank" })),
    );
  /** @param {ClubTableView} table */
  const slip = (table) =>
    h(
      "div",
      { class: "slip" },
      h(
        "div",
        {},
        h("b", {}, words.table.numbered(table.number)),
        h("small", {}, `${words.round.numbered(round.number)} · ${sayDay(context, evening.day)}`),
      ),
      ...PLAYERS.map((player) => line(table, player)),
      h("div", {}, box(words.table.draw), box(words.table.unfinished)),
      h("small", {}, sayHeadStart(context, people, table)),
    );
  return chunks(round.tables, SLIPS_ON_A_PAGE).map((some) => h("section", { class: "slips" }, ...some.map(slip)));
}

/** @type {(context: Context, view: TournamentView, people: People) => HTMLElement[]} */
export const crossPages = (context, view, people) =>
  chunks(view.rows, ENTRANTS_ON_A_PAGE).map((some) =>
    page(
      tournamentName(context, view.plan),
      paragraph(sayProgress(context, view, people)),
      crossGrid(context, view, people, some),
      h("small", {}, context.words.tournament.key[view.plan.kind]),
    ),
  );

/**
 * Always one page. Of a season too large for that, it shows the best placed or else those who came most.
 * @type {(context: Context, state: ClubState) => HTMLElement}
 */
export function noticePage(context, state) {
  const { words } = context;
  const { season } = state;
  const first = season.ranks ? season.rows : [...season.rows].sort(([, one], [, other]) => other - one);
  const rows = inOrder(context, state, first.slice(0, Math.max(...NOTICE_HOLDS)));
  const columns = NOTICE_HOLDS.findIndex((most) => rows.length <= most) + 1;
  const grids = chunks(rows, Math.ceil(rows.length / columns) || 1).map((some) => seasonGrid(context, state, some));
  const games = season.evenings.reduce((sum, evening) => sum + evening.games, 0);
  const missing = season.rows.length - rows.length;
  return page(
    words.print.notice(seasonName(context, season)),
    paragraph(words.print.totals(season.rows.length, season.evenings.length, games)),
    h("div", { class: "notice", "data-columns": columns }, ...grids),
    missing > 0 && h("small", {}, words.print.more(missing)),
    season.ranks && h("small", {}, words.season.share),
    h("small", {}, sayDay(context, season.evenings[0]?.day ?? state.evening.day)),
  );
}
