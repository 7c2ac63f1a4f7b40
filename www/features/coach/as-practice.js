import { paragraph } from "../../shell/controls/text.js";

/** @import { Context, Sheet } from "../../types.js" */

/**
 * Asks before a game that was agreed without advice goes where the coach can see it. The table holds what was asked for.
 * @param {Context} context
 * @returns {() => Sheet}
 */
export function asPracticeSheet({ t, back, send }) {
  function goAhead() {
    back();
    return send("go_ahead");
  }
  return () => ({
    title: t("as-practice-title"),
    body: paragraph(t("as-practice-text")),
    others: [{ label: t("as-practice-no"), run: back }],
    main: { label: t("as-practice-yes"), run: goAhead },
  });
}
