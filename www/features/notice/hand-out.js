// The notice board as a link, a QR code, and code for a site.
import { Copy, Download } from "lucide";
import { homeAddress, isPrivate } from "../../platform/address.js";
import { copyField } from "../../platform/clipboard.js";
import { elementCode, frameCode, shortcode } from "../../platform/embedding/code.js";
import { homeAt } from "../../platform/embedding/home.js";
import { datedName, saveFile } from "../../platform/files.js";
import { choice, field, textField } from "../../shell/controls/form.js";
import { guard, html } from "../../shell/controls/html.js";
import { qrCode } from "../../shell/controls/qr.js";
import { callout, hint, news } from "../../shell/controls/text.js";

/** @import { Context, Sheet } from "../../types.js" */

const FORMS = /** @type {const} */ (["link", "frame", "element", "wordpress"]);
/** The largest QR code holds 2,331 bytes at the error correction that is used here. */
const LONGEST_FOR_QR = 2300;

/**
 * @param {Context} context
 * @returns {Promise<() => Sheet>}
 */
export async function handOutSheet(context) {
  const { t } = context;
  const draft = await context.query(() => context.hall.notice_draft());
  const own = homeAddress(context);
  let address = own.href;
  /** @type {(typeof FORMS)[number]} */
  let form = "link";
  /** @type {"notice-out-copied" | "notice-out-selected" | "notice-out-not-saved" | undefined} */
  let said;
  const find = (/** @type {string} */ selector) => context.host.shadowRoot?.querySelector(`.sheet ${selector}`);

  /** @param {import("../../platform/embedding/home.js").Home} home */
  function text(home) {
    /** @type {import("../../platform/embedding/code.js").Attributes} */
    const attributes = [
      ["mode", "notice"],
      ["notice", draft.value.code],
    ];
    const board = { attributes, id: "notice", label: t("notice-board-title") };
    if (form === "link") return `${home.page}#${new URLSearchParams(attributes)}`;
    return form === "wordpress" ? shortcode(attributes) : (form === "frame" ? frameCode : elementCode)(home, board);
  }

  async function copy() {
    said = (await copyField(/** @type {HTMLTextAreaElement} */ (find("textarea"))))
      ? "notice-out-copied"
      : "notice-out-selected";
  }

  async function saveQr() {
    const picture = await new Promise((done) => /** @type {HTMLCanvasElement} */ (find(".qr")).toBlob(done));
    said = (await saveFile(datedName("reversi-notice", "png"), picture)) ? undefined : "notice-out-not-saved";
  }

  return () => {
    const home = homeAt(address) ?? { page: own };
    const code = text(home);
    const hasQr = form === "link" && code.length <= LONGEST_FOR_QR;
    const isUnreachable = isPrivate(home.page) && form !== "wordpress";
    return {
      title: t("notice-out-title"),
      tall: true,
      body: [
        choice({
          label: t("notice-out-form"),
          value: form,
          set: (chosen) => ([form, said] = [chosen, undefined]),
          choices: FORMS.map((value) => ({ value, label: t(`notice-out-form.${value}`) })),
        }),
        isPrivate(own) &&
          form !== "wordpress" &&
          textField({
            label: t("notice-out-address"),
            inputMode: "url",
            value: address,
            set: (typed) => (address = typed),
          }),
        isUnreachable && callout(t("notice-out-private"), { warning: true }),
        field(t("notice-out-text"), html`<textarea readonly dir="ltr" rows="3" .value=${code}></textarea>`),
        hint(t("notice-out-again")),
        hasQr
          ? html`<div class="notice-qr">${guard([code, context.language], () => qrCode(code, t("link-code")))}</div>`
          : form === "link" && hint(t("notice-out-no-qr")),
      ],
      footer: news(said && t(said)),
      main: { label: t("notice-out-copy"), icon: Copy, run: copy },
      others: [hasQr && { label: t("notice-out-save-qr"), icon: Download, run: saveQr }],
    };
  };
}
