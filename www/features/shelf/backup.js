import { Copy, Save } from "lucide";
import { copyField } from "../../platform/clipboard.js";
import { datedName, offerFile } from "../../platform/files.js";
import { button, buttonRow } from "../../shell/controls/button.js";
import { field } from "../../shell/controls/form.js";
import { html } from "../../shell/controls/html.js";
import { hint, news } from "../../shell/controls/text.js";

/** @import { Context, Sheet } from "../../types.js" */

/**
 * Saves all that this device keeps. A browser can drop a download without a word, so a backup counts only once the
 * share sheet has taken it, or someone says that it arrived.
 * @param {Context} context
 * @returns {Promise<() => Sheet>}
 */
export async function backupSheet(context) {
  const { t, back } = context;
  const text = await context.hall.backup();
  const file = datedName("reversi-shelf", "json");
  /** @type {"cancelled" | "offered" | "missing" | "copied" | "not-copied" | "done"} */
  let step = "cancelled";

  async function confirm() {
    // A full storage cannot note the backup, which is no less made.
    await context.hall.backed_up().catch(console.warn);
    step = "done";
  }

  async function save() {
    const outcome = await offerFile(file, new Blob([text], { type: "application/json" }));
    if (outcome === "shared") await confirm();
    else step = outcome;
  }

  async function copy() {
    const box = /** @type {HTMLTextAreaElement} */ (context.host.shadowRoot?.querySelector(".backup-text"));
    step = (await copyField(box)) ? "copied" : "not-copied";
  }

  const asText = () => [
    field(t("shelf-backup-text"), html`<textarea class="backup-text" readonly rows="3" .value=${text}></textarea>`),
    buttonRow(button({ label: t("shelf-backup-copy"), icon: Copy, run: copy })),
  ];

  await save();
  return () => {
    const byText = step === "missing" || step === "copied" || step === "not-copied";
    const again = { id: "save", label: t("shelf-back-up"), icon: Save, run: save };
    const sheet = {
      title: t("shelf-backup"),
      body: [news(t(`shelf-backup-${step}`, { file })), byText && asText(), hint(t("shelf-backup-holds"))],
    };
    if (step === "done") return { ...sheet, main: { label: t("shelf-done"), run: back } };
    if (step === "cancelled" || step === "missing") return { ...sheet, main: again };
    const isMissing = { id: "missing", label: t("shelf-backup-no"), run: () => (step = "missing") };
    return { ...sheet, main: { label: t("shelf-backup-yes"), run: confirm }, others: [byText ? again : isMissing] };
  };
}
