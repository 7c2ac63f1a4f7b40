// What the club's screens and pages say in the same way.

/** @import { ByPlayer, ClubRefusal, ClubRound, ClubTableView, Context, EveningSummary, SeasonView, TableResult, TournamentView, Translate } from "../../types.js" */
/** @import { Desk } from "./desk.js" */

export const PLAYERS = /** @type {const} */ (["dark", "light"]);

/** @type {(context: Context, day: string) => string} */
export function sayDay({ language }, day) {
  const locale = navigator.language.startsWith(language) ? navigator.language : language;
  return new Date(day).toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" });
}

/** @type {(t: Translate, season: SeasonView, place?: number) => string} */
export const seasonName = (t, season, place = season.place) =>
  season.seasons[place]?.name || t("club-season-numbered", { season: place + 1 });

/** @type {(t: Translate, tournament: { name: string }) => string} */
export const tournamentName = (t, { name }) => name || t("club-tournament");

/** @type {(desk: Desk, table: ClubTableView, result: TableResult) => string} */
export function sayResult({ t, name }, { people }, { outcome, score }) {
  if (outcome === "draw" || outcome === "unfinished") return t(`club-${outcome}`);
  const winner = { name: name(people[outcome]) };
  if (!score) return t("club-won", winner);
  return t("club-won-by", { ...winner, most: score[outcome], fewest: Math.min(score.dark, score.light) });
}

/** Whoever is left, if anyone. @param {ByPlayer<boolean>} away */
export const stayed = (away) => PLAYERS.find((player) => !away[player]);

/** @type {(desk: Desk, table: ClubTableView) => string} */
export function sayState(desk, table) {
  const { t, name } = desk;
  if (table.result) return sayResult(desk, table, table.result);
  if (!table.forfeit) return t(table.is_on_tablet ? "club-on-tablet" : "club-enter");
  const winner = stayed(table.forfeit);
  return winner ? t("club-won-by-forfeit", { name: name(table.people[winner]) }) : t("club-both-forfeit");
}

/** @type {(desk: Desk, table: ClubTableView) => string | undefined} */
export function sayHeadStart({ t, name }, { head_start, takes_head_start, people }) {
  if (!head_start) return undefined;
  const facts = { name: name(people[head_start.player]), count: head_start.corners };
  return t(takes_head_start ? "club-head-start" : "club-head-start-offered", facts);
}

/** @type {(desk: Desk, bye: ClubRound["byes"][number]) => string} */
export const sayBye = ({ t, name }, [id, isAWin]) => t(isAWin ? "club-bye-is-a-win" : "club-bye", { name: name(id) });

/** @type {(t: Translate, summary: EveningSummary) => string} */
export const sayEvening = (t, { people, games, open, disputed }) =>
  t.join(
    t("club-evening-summary", { people, games }),
    open > 0 && t("club-results-missing", { count: open }),
    disputed > 0 && t("club-results-disputed", { count: disputed }),
  );

/** @type {(desk: Desk, winners: string[]) => string} */
export const sayWinners = ({ t, name }, winners) => t("club-first-place", { names: winners.map(name) });

/** Its round or, once it is over, who won. @type {(desk: Desk, view: TournamentView) => string} */
export function sayProgress(desk, { plan, winners, rounds_paired, open }) {
  const { t } = desk;
  if (winners.length > 0) return sayWinners(desk, winners);
  const stage = t("club-stage", { round: Math.max(rounds_paired, 1), rounds: plan.rounds });
  return t.join(stage, open > 0 && t("club-results-missing", { count: open }));
}

/** @type {(t: Translate, refusal: ClubRefusal) => string} */
export function sayRefusal(t, refusal) {
  switch (refusal.kind) {
    case "too_few":
      return t("club-refused-too-few", refusal);
    case "too_many":
      return t("club-refused-too-many", refusal);
    case "results_missing":
      return t("club-refused-results-missing", refusal);
    case "bad_count":
      return t(`club-count-${refusal.why.kind}`, { squares: 0, total: 0, dark: 0, light: 0, ...refusal.why });
    case "outdated":
      return t("club-refused-outdated");
  }
}
