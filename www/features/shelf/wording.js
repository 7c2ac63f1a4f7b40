// How a game is put in words, on the shelf and in the list of imported games.
import { LEVELS } from "../../levels.js";
import { isoDay, localDay } from "../../platform/day.js";

/** @import { Player, Rules, Summary } from "../../module/index.js" */
/** @import { Context, Listed } from "./context.js" */

/** Making one takes longer than using it for a whole list. @type {Map<string, Intl.DateTimeFormat>} */
const formats = new Map();

/**
 * @param {string} language
 * @param {Intl.DateTimeFormatOptions} style
 * @param {Date | number} time
 */
function formatted(language, style, time) {
  const key = JSON.stringify([language, style]);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(language, style);
  formats.set(key, format);
  return format.format(time);
}

/** @param {Rules} rules */
export function presetOf({ opening, first, stuck, discs, head_start }) {
  const presets = { "fixed dark pass shared": "neighborhood", "free light pass 32_each": "classic" };
  const found = Object.entries(presets).find(([values]) => values === `${opening} ${first} ${stuck} ${discs}`);
  return /** @type {"neighborhood" | "classic" | "own"} */ ((!head_start && found?.[1]) || "own");
}

/**
 * A record's date in the reader's language. One that is not a whole day stays as it is.
 * @param {Context} context
 * @param {string} date
 */
export function dateText(context, date) {
  const day = new Date(/^\d{4}-\d\d-\d\d$/.test(date) ? `${date}T12:00` : Number.NaN);
  return Number.isNaN(day.getTime()) ? date : formatted(context.language, { dateStyle: "long" }, day);
}

/**
 * Who won, or how far the game has come.
 * @param {Context} context
 * @param {Pick<Summary, "outcome" | "turn" | "moves">} summary
 * @param {(player: Player) => string} name
 */
export function standing({ words: { list: words } }, { outcome, turn, moves }, name) {
  if (!outcome) return words.unfinished(moves, name(turn ?? "dark"));
  return {
    dark: words.won(name("dark")),
    light: words.won(name("light")),
    draw: words.draw,
    unfinished: words.stopped,
  }[outcome];
}

/**
 * @param {Context} context
 * @param {Listed} game
 */
export function describe(context, game) {
  const { common, language } = context;
  const words = context.words.list;
  const { summary, computer, home, updated, resigned, opening } = game;
  const { info, score, outcome } = summary;
  const level = common.levels[LEVELS.find((each) => each.level === computer?.[1])?.code ?? 0];
  /** @param {Player} player */
  const name = (player) => (computer?.[0] === player ? level : info[player]) ?? common.player[player];
  const isDated = game.was_played || !game.imported;
  const [most = 0, fewest = 0] = [score.dark, score.light].sort((one, other) => other - one);
  const fromHome = summary.turn === home ? common.yourTurn : summary.turn && words.waitingFor(name(summary.turn));
  return {
    players: words.players(name("dark"), name("light")),
    state: [
      game.needs_sending && words.toSend,
      (home && !game.needs_sending && fromHome) || standing(context, summary, name),
      resigned ? words.resigned(name(resigned)) : outcome && outcome !== "unfinished" && words.score(most, fewest),
      game.second_try && words.secondTry,
      opening && context.words.openings[opening],
    ],
    /** Its heading on the shelf. */
    day: isDated ? dayText(context, updated) : words.imported,
    time: isDated ? formatted(language, { timeStyle: "short" }, updated) : info.date && dateText(context, info.date),
  };
}

/**
 * @param {Context} context
 * @param {number} time
 */
function dayText({ language, words }, time) {
  const near = { [localDay()]: words.list.today, [localDay(-1)]: words.list.yesterday };
  return near[isoDay(new Date(time))] ?? formatted(language, { dateStyle: "full" }, time);
}

/** @param {(string | false | null | undefined)[]} facts */
export const inALine = (...facts) => facts.filter(Boolean).join(" · ");
