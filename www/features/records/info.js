import { textField } from "../../shell/controls/form.js";
import { html } from "../../shell/controls/html.js";

/** @import { GameData, Info, Translate } from "../../types.js" */

const LONGEST_NAME = 200;
const LONGEST_NOTE = 100_000;

/**
 * A game's players, day and event, beside its note.
 * @param {Translate} t
 * @param {Info} info
 * @param {(info: Info) => unknown} set
 */
export function infoFields(t, info, set) {
  /** @type {(key: keyof Info, label: string, more?: object) => unknown} */
  const input = (key, label, more) =>
    textField({
      label,
      value: info[key] ?? "",
      set: (typed) => set({ ...info, [key]: typed }),
      maxLength: LONGEST_NAME,
      ...more,
    });
  const facts = [
    input("dark", t("info-dark")),
    input("light", t("info-light")),
    input("date", t("info-date")),
    input("event", t("info-event")),
  ];
  return html`<div class="info-fields"><div>${facts}</div>${input("note", t("info-note"), { rows: 5, maxLength: LONGEST_NOTE })}</div>`;
}

/**
 * The game without the empty fields and stray spaces that typing leaves.
 * @param {GameData} game
 * @returns {GameData}
 */
export function tidied(game) {
  const entries = Object.entries(game.info).map(([key, text]) => [key, key === "note" ? text.trimEnd() : text.trim()]);
  return { ...game, info: Object.fromEntries(entries.filter(([, text]) => text)) };
}
