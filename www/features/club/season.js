import { CalendarDays, CalendarRange, Download, Megaphone, Newspaper, Printer, Trophy } from "lucide";
import { datedName, saveFile } from "../../platform/files.js";
import { html } from "../../shell/controls/html.js";
import { item, list, scrolling } from "../../shell/controls/list.js";
import { folded, hint } from "../../shell/controls/text.js";
import { inOrder, seasonGrid } from "./grids.js";
import { sayDay, sayEvening, seasonName, tournamentName } from "./wording.js";

/** @import { Content, SeasonView } from "../../types.js" */
/** @import { Desk } from "./desk.js" */

/** In the order of `csv_row` in `crates/hall/src/club/ledger/csv.rs`. */
const COLUMNS = /** @type {const} */ ([
  "day",
  "round",
  "table",
  "dark",
  "light",
  "result",
  "winner",
  "dark-discs",
  "light-discs",
  "head-start",
  "corners",
  "tournament",
  "board",
]);

/** @type {(desk: Desk, season: number) => Promise<void>} */
async function saveCsv(desk, season) {
  const { t } = desk;
  const text = await desk.context.hall.club_csv(season, {
    header: COLUMNS.map((column) => t(`club-csv-column.${column}`)),
    dark: t("club-csv-result.dark"),
    light: t("club-csv-result.light"),
    forfeit: t("club-csv-result.forfeit"),
    bye: t("club-csv-result.bye"),
    draw: t("club-draw"),
    unfinished: t("club-unfinished"),
    guest: t("club-guest"),
    tournament: t("club-tournament"),
  });
  const file = datedName("reversi-club", "csv");
  const isSaved = await saveFile(file, new Blob([text], { type: "text/csv" }));
  desk.news = isSaved ? t("club-file-saved", { file }) : t("club-file-not-saved");
}

/** @type {(desk: Desk, season: SeasonView) => Content} */
function events({ t, context }, { evenings, tournaments }) {
  return list(
    tournaments.map((each) =>
      item({
        icon: Trophy,
        title: html`<bdi>${tournamentName(t, each)}</bdi>`,
        hint: sayDay(context, each.day),
        run: () => context.open("club/tournament", each.began),
      }),
    ),
    evenings.map((each) =>
      item({
        icon: CalendarDays,
        title: sayDay(context, each.day),
        hint: sayEvening(t, each),
        run: () => context.open("club/evening", each.day),
      }),
    ),
  );
}

/**
 * The tab with the season's table, its evenings and tournaments, and what goes on paper or in a file.
 * @param {Desk} desk
 * @param {() => boolean} isShown a season takes all the club's rows to count, so that is done only while it is
 * @returns {Promise<import("./hour.js").Tab>}
 */
export async function seasonTab(desk, isShown) {
  const { t, context } = desk;
  /** By default the present one. @type {number | null} */
  let chosen = null;
  const stored = await context.query(
    async () => (isShown() ? context.hall.club_season(chosen) : undefined),
    () => [isShown(), chosen],
  );

  return () => {
    const season = stored.value;
    if (!season) return { body: undefined };
    const [name, began] = [seasonName(t, season), season.seasons[season.place]?.began ?? 0];
    const disputed = season.evenings.reduce((sum, evening) => sum + evening.disputed, 0);
    const show = (/** @type {number | null} */ other) => (chosen = other);
    const body = [
      html`<h3><bdi>${name}</bdi></h3>`,
      season.rows.length > 0
        ? scrolling(name, seasonGrid(desk, season, inOrder(desk, season)))
        : hint(t("club-season-empty")),
      season.ranks && hint(t("club-season-share")),
      disputed > 0 && hint(t("club-results-disputed", { count: disputed })),
      season.evenings.length > 0 && folded(t("club-season-evenings"), events(desk, season)),
      list(
        item({
          icon: CalendarRange,
          title: t("club-seasons"),
          hint: t("club-seasons.hint"),
          run: () => context.open("club/seasons", { began, show }),
        }),
        item({
          icon: Newspaper,
          title: t("club-notice"),
          hint: t("club-notice.hint"),
          run: () => context.open("notice/make"),
        }),
        item({
          icon: Megaphone,
          title: t("club-invite"),
          hint: t("club-invite.hint"),
          run: () => context.open("paper/invitation", { forGroup: true }),
        }),
      ),
    ];
    const print = () => context.open("club/print", { parts: ["season"], season: began });
    return {
      body,
      main: { label: t("club-print-sheet"), icon: Printer, run: print },
      others: [{ id: "csv", label: t("club-csv"), icon: Download, run: () => saveCsv(desk, began) }],
    };
  };
}
