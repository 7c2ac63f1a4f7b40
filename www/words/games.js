// How a game that is not on the board is put in words. The sentences are in shared/games.

/** @import { Merged, Player, Rules, Summary, Translate } from "../types.js" */

export const HOUSE_RULES = /** @type {const} */ (["opening", "first", "stuck", "discs"]);

/** Making one takes longer than using it for a whole list. @type {Map<string, Intl.DateTimeFormat>} */
const formats = new Map();

/**
 * @param {string} language
 * @param {Intl.DateTimeFormatOptions} style
 * @param {Date | number} time
 */
export function timeText(language, style, time) {
  const key = JSON.stringify([language, style]);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(language, style);
  formats.set(key, format);
  return format.format(time);
}

/**
 * A record's date in the reader's language. One that is not a whole day stays as it is.
 * @param {string} language
 * @param {string} date
 */
export function dateText(language, date) {
  const day = new Date(/^\d{4}-\d\d-\d\d$/.test(date) ? `${date}T12:00` : Number.NaN);
  return Number.isNaN(day.getTime()) ? date : timeText(language, { dateStyle: "long" }, day);
}

/**
 * The preset that these rules are, a head start and the board's size aside.
 * @param {Rules} rules
 */
export function presetOf(rules) {
  const values = HOUSE_RULES.map((rule) => rules[rule]).join(" ");
  if (values === "fixed dark pass shared") return "neighborhood";
  return values === "free light pass 32_each" ? "classic" : "own";
}

/**
 * @param {Translate} t
 * @param {Rules} rules
 */
export const rulesName = (t, rules) =>
  inALine(t(`game-rules-${presetOf(rules)}`), rules.size === 6 && t("game-small-board"));

/**
 * One answer to a house rule's question, or one preset, as it reads on a board of this size.
 * @param {Translate} t
 * @param {Pick<Rules, "size">} rules
 * @param {"preset" | (typeof HOUSE_RULES)[number]} rule
 * @param {string} value
 */
export function ruleAnswer(t, { size }, rule, value) {
  const small = /** @type {const} */ (`rules-small-${rule}-${value}`);
  const id = /** @type {"rules-first-dark"} */ (size === 6 && t.has(small) ? small : `rules-${rule}-${value}`);
  return { label: t(id), hint: t(`${id}.hint`) };
}

/**
 * Who won, or how far the game has come.
 * @param {Translate} t
 * @param {Pick<Summary, "outcome" | "turn" | "moves">} summary
 * @param {(player: Player) => string} nameOf
 */
export function standing(t, { outcome, turn, moves }, nameOf) {
  if (!outcome) return t("game-unfinished", { moves, name: nameOf(turn ?? "dark") });
  if (outcome === "draw") return t("game-draw");
  return outcome === "unfinished" ? t("game-stopped") : t("game-won", { name: nameOf(outcome) });
}

/**
 * What became of games that were offered to the shelf.
 * @param {Translate} t
 * @param {Merged} merged
 */
export function mergedText(t, merged) {
  const kinds = /** @type {const} */ (["added", "updated", "known", "unreadable"]);
  const said = kinds.map((kind) => merged[kind] > 0 && t(`games-${kind}`, { count: merged[kind] }));
  return t.join(...said) || t("games-none-in-it");
}

/** @param {(string | false | null | undefined)[]} facts */
export const inALine = (...facts) => facts.filter(Boolean).join(" · ");
