/** @import { Context, Translate } from "../types.js" */

/** By feature and language, as "club/es". @type {Map<string, unknown>} */
export const OLD_WORDS = new Map();

/**
 * The first screen's sentences in their former shape.
 * @param {Translate} t
 */
export function commonWords(t) {
  /** @type {(id: string, facts?: object) => string} */
  const say = (id, facts) => /** @type {any} */ (t)(id, facts);
  /** @type {(get: (key: string) => unknown) => any} */
  const table = (get) => new Proxy({}, { get: (_, key) => get(String(key)) });
  /** @type {(prefix: string, fact: string) => any} */
  const sentences = (prefix, fact) =>
    table(
      (kind) =>
        Boolean(t.has(prefix + kind)) && ((/** @type {string} */ value) => say(prefix + kind, { [fact]: value })),
    );
  return {
    retry: t("retry"),
    partFailed: t("problem-download"),
    engineFailed: t("engine-failed"),
    engineSlow: (/** @type {number} */ kilobytes) => t("engine-slow", { kilobytes }),
    betweenSentences: t("between-sentences"),
    list: t.list,
    player: { dark: t("player-dark"), light: t("player-light") },
    computer: t("computer"),
    /** @type {Record<number, string>} */
    levels: table((code) => (t.has(`level-${code}`) ? say(`level-${code}`) : undefined)),
    keys: t("keys"),
    cell: { empty: t("cell-empty"), dark: t("cell-dark"), light: t("cell-light") },
    yourTurn: t("your-turn"),
    turn: (/** @type {string} */ name) => t("turn", { name }),
    /** @type {(dark: string, darkCount: number, light: string, lightCount: number) => string} */
    count: (dark, darkCount, light, lightCount) => t("count", { dark, darkCount, light, lightCount }),
    earlyEnd: { resigned: (/** @type {string} */ name) => t("early-end-resigned", { name }) },
    /** @type {Record<string, (square: string) => string>} */
    notice: sentences("notice-", "square"),
    button: { advice: t("button-advice"), sketch: t("button-sketch"), talk: t("button-talk") },
  };
}

/**
 * Adds `words` and `common` to a feature's context.
 * @param {Context} context
 * @param {string} feature
 * @returns {Context}
 */
export const withOldWords = (context, feature) =>
  Object.defineProperties(context, {
    words: { get: () => OLD_WORDS.get(`${feature}/${context.language}`), enumerable: true },
    common: { get: () => commonWords(context.t), enumerable: true },
  });
