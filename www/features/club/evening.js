import { html } from "../../shell/controls/html.js";
import { hint, news, section } from "../../shell/controls/text.js";
import { openDesk } from "./desk.js";
import { roundList } from "./tables.js";
import { sayDay } from "./wording.js";

/** @import { Context, Sheet } from "../../types.js" */

/**
 * Every round of one day, where any result can be corrected.
 * @param {Context} context
 * @param {string} day
 * @returns {Promise<() => Sheet>}
 */
export async function eveningSheet(context, day) {
  const { t } = context;
  const desk = await openDesk(context, () => context.hall.club_rounds(day));
  return () => ({
    title: sayDay(context, day),
    tall: true,
    body: html`<div class="club">${[
      hint(t(desk.view.length > 0 ? "club-correct" : "club-no-rounds")),
      news(desk.news),
      desk.view.map((round) => section(t("club-round", { round: round.number }), roundList(desk, day, round))),
    ]}</div>`,
  });
}
