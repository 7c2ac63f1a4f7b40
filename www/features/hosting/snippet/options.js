// What an organizer can choose, on the snippet page and in WordPress's block. The first of each is a board's usual one.
import { LEVELS } from "../../../levels.js";
import { LANGUAGES } from "../../../words/languages.js";

/** @import { Translate } from "../../../types.js" */

const MODES = /** @type {const} */ (["play", "puzzle", "replay", "lesson"]);
const PRESETS = /** @type {const} */ (["neighborhood", "classic"]);
const THEMES = /** @type {const} */ (["auto", "light", "dark", "contrast"]);

/**
 * @param {Translate} t
 * @returns {Record<"mode" | "rules" | "opponent" | "theme" | "lang", { label: string, choices: { value: string, label: string, hint?: string }[] }>}
 */
export const optionsOf = (t) => ({
  mode: { label: t("snippet-mode"), choices: MODES.map((value) => ({ value, label: t(`snippet-modes-${value}`) })) },
  rules: {
    label: t("rules-preset"),
    choices: [
      ...PRESETS.map((value) => ({ value, label: t(`rules-preset-${value}`), hint: t(`rules-preset-${value}.hint`) })),
      { value: "small", label: t("snippet-small"), hint: t("snippet-small.hint") },
    ],
  },
  opponent: {
    label: t("snippet-opponent"),
    choices: [
      { value: "", label: t("snippet-two-people") },
      ...LEVELS.map((level) => ({ value: level, label: t("snippet-level", { level: Number(level) }) })),
    ],
  },
  theme: {
    label: t("snippet-colors"),
    choices: THEMES.map((value) => ({ value, label: t(`snippet-themes-${value}`) })),
  },
  lang: {
    label: t("snippet-language"),
    choices: Object.entries(LANGUAGES).map(([value, { name }]) => ({ value, label: name })),
  },
});
