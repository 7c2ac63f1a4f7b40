import { callout, hint, paragraph } from "../../shell/controls/text.js";
import { gameRows } from "./rows.js";

/** @import { Context, Sheet } from "../../types.js" */

/**
 * The games that can still be brought back.
 * @param {Context} context
 * @returns {Promise<() => Sheet>}
 */
export async function deletedSheet(context) {
  const { t } = context;
  await context.hall.drop_expired();
  const rows = await gameRows(context, "deleted");
  let isAsking = false;

  async function empty() {
    await context.hall.drop_deleted();
    isAsking = false;
  }

  return () => {
    const isEmpty = rows.count === 0;
    const sheet = {
      title: t("shelf-bin-title"),
      tall: true,
      body: [hint(t("shelf-bin-how-long")), isEmpty && paragraph(t("shelf-bin-none")), rows.draw("")],
    };
    if (isEmpty) return sheet;
    if (!isAsking) {
      return {
        ...sheet,
        others: [{ id: "ask", label: t("shelf-bin-empty"), kind: "danger", run: () => (isAsking = true) }],
      };
    }
    return {
      ...sheet,
      footer: callout(t("shelf-bin-for-good"), { warning: true }),
      others: [{ id: "empty", label: t("shelf-bin-confirm"), kind: "danger", run: empty }],
      main: { label: t("shelf-bin-keep"), focus: true, run: () => (isAsking = false) },
    };
  };
}
