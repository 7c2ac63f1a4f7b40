import { Printer } from "lucide";
import { button, buttonRow } from "../../shell/controls/button.js";
import { html } from "../../shell/controls/html.js";
import { scrolling } from "../../shell/controls/list.js";
import { folded, hint, paragraph } from "../../shell/controls/text.js";
import { openDesk } from "./desk.js";
import { crossGrid, crossKey } from "./grids.js";
import { sayProgress, tournamentName } from "./wording.js";

/** @import { Context, Sheet } from "../../types.js" */

/**
 * A tournament's cross-table.
 * @param {Context} context
 * @param {number} began
 * @returns {Promise<() => Sheet>}
 */
export async function tournamentSheet(context, began) {
  const { t } = context;
  const desk = await openDesk(context, () => context.hall.club_tournament(began));
  const print = () => context.open("club/print", { parts: ["cross"], tournament: began });
  return () => {
    const { view } = desk;
    if (!view) return { title: t("club-tournament"), body: hint(t("club-refused-outdated")) };
    const ending = button({ label: t("club-end-now"), kind: "danger", run: () => desk.change("end_tournament") });
    const body = [
      view.plan.name && html`<h3><bdi>${view.plan.name}</bdi></h3>`,
      paragraph(sayProgress(desk, view)),
      scrolling(tournamentName(t, view.plan), crossGrid(desk, view)),
      hint(crossKey(t, view)),
      view.has_rounds_left && folded(t("club-end-early"), hint(t("club-end-early.hint")), buttonRow(ending)),
    ];
    return {
      title: t("club-tournament"),
      body: html`<div class="club">${body}</div>`,
      main: { label: t("club-print"), icon: Printer, run: print },
    };
  };
}
