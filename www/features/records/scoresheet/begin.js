import { History } from "lucide";
import { Game } from "../../../module/index.js";
import { localDay } from "../../../platform/day.js";
import { choice, textField } from "../../../shell/controls/form.js";
import { html } from "../../../shell/controls/html.js";
import { item, list } from "../../../shell/controls/list.js";
import { presetOf } from "../../../words/games.js";
import { tidied } from "../info.js";
import { loadRecords } from "../module.js";
import { dropDraft, readDraft } from "./draft.js";

/** @import { Context, Sheet, Size } from "../../../types.js" */

/**
 * Who played a game on paper, when and under which rules, before its moves are tapped in.
 * @param {Context} context
 * @returns {Promise<() => Sheet>}
 */
export async function beginSheet(context) {
  await loadRecords();
  const { t, takeOver } = context;
  const own = Game.from_json(context.snapshot.live.game).rules();
  const hasOwn = presetOf(own) === "own" || Boolean(own.head_start);
  const draft = readDraft();
  const info = { dark: "", light: "", date: localDay() };
  /** @type {"neighborhood" | "classic" | "own"} */
  let preset = hasOwn ? "own" : presetOf(own);
  /** @type {Size} */
  let size = own.size ?? 8;

  function begin() {
    const rules = { ...(preset === "own" ? own : new Game(preset).rules()), size };
    dropDraft();
    return takeOver("records/scoresheet", { game: tidied({ ...new Game(rules).to_json(), info }) });
  }

  /** @type {(key: keyof typeof info, label: string, more: object) => unknown} */
  const input = (key, label, more) =>
    textField({ label, value: info[key], set: (typed) => (info[key] = typed), ...more });
  const presets = /** @type {const} */ (["neighborhood", "classic"]);

  return () => ({
    title: t("scoresheet-title"),
    body: [
      draft &&
        list(
          item({
            title: t("scoresheet-resume"),
            hint: t("scoresheet-resume.hint", { moves: draft.game.moves.length / 2 + draft.rest.length }),
            icon: History,
            run: () => takeOver("records/scoresheet", { game: draft.start }),
          }),
        ),
      html`<div class="info-fields">${[input("dark", t("info-dark"), { maxLength: 200 }), input("light", t("info-light"), { maxLength: 200 })]}</div>`,
      input("date", t("info-date"), { type: "date" }),
      choice({
        label: t("scoresheet-board"),
        value: size,
        set: (chosen) => (size = chosen),
        choices: /** @type {Size[]} */ ([8, 6]).map((value) => ({ value, label: `${value} × ${value}` })),
      }),
      choice({
        label: t("rules-preset"),
        value: preset,
        set: (chosen) => (preset = chosen),
        choices: [
          ...presets.map((value) => ({ value, label: t(`rules-preset-${value}`) })),
          ...(hasOwn ? [{ value: /** @type {const} */ ("own"), label: t("game-rules-own") }] : []),
        ],
      }),
    ],
    main: { label: t("scoresheet-begin"), run: begin },
  });
}
