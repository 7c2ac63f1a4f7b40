// What the club's screens and pages say in the same way.
import { User } from "lucide";
import { badge } from "../../old-base/controls/list.js";
import { markOf } from "../../old-base/controls/person-mark.js";

/** @import { ClubRound, ClubTableView, Context, SeasonView, TournamentView } from "./context.js" */
/** @import { People, Refusal } from "./ledger.js" */

export const PLAYERS = /** @type {const} */ (["dark", "light"]);

/** Someone who was forgotten is a guest. @type {(context: Context, people: People, id: string) => string} */
export const nameOf = ({ words }, people, id) => people.get(id)?.name ?? words.guest;

/** @type {(people: People, id: string) => HTMLElement} */
export function markFor(people, id) {
  const person = people.get(id);
  return person ? markOf(person) : badge(User);
}

/** @type {(context: Context, people: People) => (one: string, other: string) => number} */
export function byName(context, people) {
  const { compare } = new Intl.Collator(context.language, { numeric: true });
  return (one, other) => compare(nameOf(context, people, one), nameOf(context, people, other));
}

/** @type {(context: Context, day: string) => string} */
export function sayDay({ language }, day) {
  const locale = navigator.language.startsWith(language) ? navigator.language : language;
  return new Date(day).toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" });
}

/** @type {(context: Context, season: SeasonView, place?: number) => string} */
export const seasonName = ({ words }, season, place = season.place) =>
  season.seasons[place]?.name || words.season.numbered(place + 1);

/** @type {(context: Context, tournament: { name: string }) => string} */
export const tournamentName = ({ words }, { name }) => name || words.tournament.title;

/** @type {(context: Context, people: People, table: ClubTableView) => string} */
export function sayResult(context, people, { result, people: seated, game }) {
  const words = context.words.table;
  if (!result) return game === null ? words.enter : words.onTablet;
  const { outcome, score } = result;
  if (outcome === "draw" || outcome === "unfinished") return words[outcome];
  const name = nameOf(context, people, seated[outcome]);
  return score ? words.wonBy(name, score[outcome], Math.min(score.dark, score.light)) : words.won(name);
}

/** @type {(context: Context, people: People, table: ClubTableView) => string | undefined} */
export function sayHeadStart(context, people, { head_start, takes_head_start, people: seated, result, game }) {
  if (!head_start || (!takes_head_start && (result || game !== null))) return undefined;
  const words = context.words.table;
  const name = nameOf(context, people, seated[head_start.player]);
  return (takes_head_start ? words.headStart : words.headStartOffered)(name, head_start.corners);
}

/** @type {(context: Context, people: People, bye: ClubRound["byes"][number]) => string} */
export const sayBye = (context, people, [id, isAWin]) =>
  (isAWin ? context.words.round.byeIsAWin : context.words.round.bye)(nameOf(context, people, id));

/** @type {(context: Context, refusal: Refusal | undefined) => string} */
export function sayRefusal({ words: { refused: words } }, refusal) {
  if (!refusal) return "";
  switch (refusal.kind) {
    case "too_few":
      return words.tooFew(refusal.fewest);
    case "too_many":
      return words.tooMany(refusal.most);
    case "results_missing":
      return words.resultsMissing(refusal.tables);
    case "bad_count": {
      const { why } = refusal;
      if (why.kind === "other_winner") return words.otherWinner(why.score.dark, why.score.light);
      return why.kind === "not_a_count" ? words.notACount : words.total[why.kind](why.total);
    }
    default:
      return words[refusal.kind];
  }
}

/** Its round or, once it is over, who won. @type {(context: Context, view: TournamentView, people: People) => string} */
export function sayProgress(context, { plan, rows, rounds_paired, has_rounds_left, open }, people) {
  const { tournament: words, evening } = context.words;
  const winners = rows.filter(({ place }) => place === 1).map(({ person }) => nameOf(context, people, person));
  if (!has_rounds_left && open === 0 && winners.length > 0) return words.first(context.common.list(winners));
  const said = [words.stage(Math.max(rounds_paired, 1), plan.rounds), ...(open > 0 ? [evening.open(open)] : [])];
  return said.join(context.common.betweenSentences);
}
