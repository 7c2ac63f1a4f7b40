import { BookUser, Import, Trash2 } from "lucide";
import { canInstall } from "../../platform/home-screen.js";
import { device } from "../../platform/storage/device.js";
import { button, buttonRow } from "../../shell/controls/button.js";
import { fileButton } from "../../shell/controls/file-button.js";
import { textField } from "../../shell/controls/form.js";
import { html } from "../../shell/controls/html.js";
import { callout, hint, news, paragraph } from "../../shell/controls/text.js";
import { gameRows } from "./rows.js";

/** @import { Context, Sheet } from "../../types.js" */

/** Games that were left in play, or imported, must not push the neighbors' finished ones out of sight. */
const FEW = 5;
/** With no more games than this, there is nothing to search for. */
const SHORT_SHELF = 8;

/**
 * Every game kept on this device: first those in play, then the rest by day, then those from elsewhere.
 * @param {Context} context
 * @returns {Promise<() => Sheet>}
 */
export async function shelfSheet(context) {
  const { t, open } = context;
  let text = "";
  /** @type {"shelf-deleted" | "shelf-brought-back" | "shelf-gone" | "shelf-restoring" | undefined} */
  let said;
  /** The game that was last deleted here. */
  let undoable = 0;

  /** @param {number} id */
  function deleted(id) {
    [said, undoable] = ["shelf-deleted", id];
  }
  async function undo() {
    said = (await context.hall.put_back(undoable)) ? "shelf-brought-back" : "shelf-gone";
  }
  /** @param {File[]} files */
  async function restore([file]) {
    said = "shelf-restoring";
    await open("shelf/restore", { file });
    said = undefined;
  }

  const look = { search: () => text.trim(), deleted };
  const [waiting, unfinished, past, imported, state] = await Promise.all([
    gameRows(context, "waiting", look),
    gameRows(context, "unfinished", { ...look, page: FEW }),
    gameRows(context, "past", look),
    gameRows(context, "imported", { ...look, page: FEW }),
    context.query(() => Promise.all([context.hall.suggestion(canInstall(context)), context.hall.shelf_counts()])),
  ]);
  device.addEventListener("trouble", context.draw, { signal: context.signal });
  let isLong = false;

  /** @param {number} count */
  function searchBox(count) {
    const found = text && count < Infinity && t(count > 0 ? "games-count" : "games-no-match", { count });
    return [
      textField({ label: t("games-search"), type: "search", value: text, set: (typed) => (text = typed) }),
      html`<p class="hint" aria-live="polite">${found}</p>`,
    ];
  }

  return () => {
    const [due, { unreadable }] = state.value;
    const count = waiting.count + unfinished.count + past.count + imported.count;
    // Once there, the box stays, or it would vanish as a search is rubbed out.
    isLong ||= count > SHORT_SHELF;
    const { trouble } = device;
    const body = [
      trouble
        ? callout(t(`shelf-trouble-${trouble}`), { warning: true })
        : due && callout(t(`shelf-suggestion-${due}`)),
      buttonRow(
        button({ label: t("shelf-people"), icon: BookUser, run: () => open("people/everyone") }),
        button({ label: t("shelf-import"), icon: Import, run: () => open("records/import") }),
        button({ label: t("shelf-bin-title"), icon: Trash2, run: () => open("shelf/deleted") }),
      ),
      isLong && searchBox(count),
      count === 0 && !text && paragraph(t("shelf-empty")),
      waiting.draw(t("shelf-waiting")),
      unfinished.draw(t("shelf-unfinished")),
      past.draw(),
      imported.draw(t("shelf-imported")),
      unreadable > 0 && hint(t("games-unreadable", { count: unreadable })),
      buttonRow(button({ label: t("shelf-restore-text"), kind: "quiet", run: () => open("shelf/restore") })),
    ];
    const undoing = said === "shelf-deleted" && button({ label: t("shelf-undo"), focus: true, run: undo });
    const footer = [
      html`<div class="undoable">${news(said && t(said))}${undoing}</div>`,
      buttonRow(
        fileButton({ label: t("shelf-restore"), picked: restore }),
        button({ label: t("shelf-back-up"), primary: true, run: () => open("shelf/backup") }),
      ),
    ];
    return { title: t("shelf-title"), tall: true, body, footer };
  };
}
