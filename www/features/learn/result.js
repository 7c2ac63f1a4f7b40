import { Copy, Share } from "lucide";
import { homeAddress, isOnlyHere } from "../../platform/address.js";
import { copyField, shareOr } from "../../platform/clipboard.js";
import { field } from "../../shell/controls/form.js";
import { html } from "../../shell/controls/html.js";
import { hint, news } from "../../shell/controls/text.js";

/** @import { Context, PuzzleWeek, Sheet } from "../../types.js" */

/**
 * A few lines about a solved daily puzzle, with no square, theme or name in them.
 * @param {Context} context
 * @param {{ day: string, week: PuzzleWeek }} solved
 * @returns {() => Sheet}
 */
export function resultSheet(context, { day, week }) {
  const { t } = context;
  /** @type {boolean | undefined} */
  let wasCopied;

  function text() {
    const date = new Date(`${day}T12:00`).toLocaleDateString(context.language, { dateStyle: "long" });
    const address = Object.assign(homeAddress(context), { hash: `mode=puzzle&puzzle=${day}` });
    return [
      t(week.at_first_try ? "learn-result-unaided" : "learn-result-aided", { day: date }),
      week.solved.map((isSolved) => (isSolved ? "●" : "○")).join(" "),
      ...(isOnlyHere(address) ? [] : [address.href]),
    ].join("\n");
  }

  async function copy() {
    const box = context.host.shadowRoot?.querySelector(".puzzle-result");
    wasCopied = box instanceof HTMLTextAreaElement && (await copyField(box));
  }

  return () => {
    const copying = { label: t("learn-result-copy"), icon: Copy, run: copy };
    const sharing = { label: t("learn-button-share"), icon: Share, run: () => shareOr({ text: text() }, copy) };
    const canShare = "share" in navigator;
    return {
      title: t("learn-result-title"),
      body: [
        field(
          t("learn-result-label"),
          html`<textarea class="puzzle-result" readonly rows="4" .value=${text()}></textarea>`,
        ),
        hint(t("learn-result-hint")),
      ],
      footer: news(wasCopied !== undefined && t(wasCopied ? "learn-result-copied" : "learn-result-not-copied")),
      main: canShare ? sharing : copying,
      others: [canShare && copying],
    };
  };
}
