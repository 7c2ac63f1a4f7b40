import { choice } from "../../shell/controls/form.js";
import { hint } from "../../shell/controls/text.js";
import { openDesk } from "./desk.js";

/** @import { Context, Sheet } from "../../types.js" */

/**
 * What the club plays, on paper and on the tablet.
 * @param {Context} context
 * @returns {Promise<() => Sheet>}
 */
export async function rulesSheet(context) {
  const { t } = context;
  const desk = await openDesk(context, async () => (await context.hall.club_evening()).rules);
  return () => ({
    title: t("club-rules"),
    body: [
      choice({
        label: t("club-board"),
        value: desk.view.size,
        set: (size) => desk.change({ size }),
        choices: /** @type {const} */ ([8, 6]).map((value) => ({ value, label: t(`club-size-${value}`) })),
      }),
      choice({
        label: t("rules-preset"),
        value: desk.view.classic,
        set: (classic) => desk.change({ classic }),
        choices: /** @type {const} */ (["neighborhood", "classic"]).map((name) => ({
          value: name === "classic",
          label: t(`rules-preset-${name}`),
          hint: t(`rules-preset-${name}.hint`),
        })),
      }),
      hint(t("club-rules.hint")),
    ],
  });
}
