import { History, Save } from "lucide";
import { item } from "../../shell/controls/list.js";
import { card, paragraph } from "../../shell/controls/text.js";
import { openDesk } from "./desk.js";
import { sayDay, sayEvening, sayWinners } from "./wording.js";

/** @import { Context, Sheet } from "../../types.js" */

/**
 * The evening's last step: how it went, what is missing, and a backup.
 * @param {Context} context
 * @returns {Promise<() => Sheet>}
 */
export async function finishSheet(context) {
  const { t } = context;
  const desk = await openDesk(context, () => context.hall.club_evening());

  return () => {
    const { summary, winners } = desk.view;
    const body = [
      card(
        { eyebrow: sayDay(context, summary.day), title: winners.length > 0 && sayWinners(desk, winners) },
        paragraph(sayEvening(t, summary)),
      ),
      summary.open + summary.disputed > 0 &&
        item({ icon: History, title: t("club-check-results"), run: () => context.open("club/evening", summary.day) }),
      paragraph(t("club-why-backup")),
    ];
    return {
      title: t("club-finish"),
      body,
      main: { label: t("club-save-backup"), icon: Save, run: () => context.open("shelf/backup") },
    };
  };
}
