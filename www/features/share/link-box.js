import { Copy, Send } from "lucide";
import { homeAddress, isOnlyHere } from "../../platform/address.js";
import { copyField, shareOr } from "../../platform/clipboard.js";
import { field } from "../../shell/controls/form.js";
import { guard, html } from "../../shell/controls/html.js";
import { callout, news } from "../../shell/controls/text.js";
import { qrCode } from "./qr.js";

/** @import { Button, Context } from "../../types.js" */

/** @param {{ target: HTMLInputElement }} event */
const selectAll = ({ target }) => target.select();

/**
 * A link, and the ways to hand it over.
 * @param {Context} context
 * @param {string} address
 * @param {(how: "copied" | "sent") => unknown} [handed]
 */
export function linkBox(context, address, handed) {
  const { t } = context;
  /** @type {"share-copied" | "share-not-copied" | undefined} */
  let said;

  async function copy() {
    const input = /** @type {HTMLInputElement} */ (context.host.shadowRoot?.querySelector(".sheet .link"));
    said = (await copyField(input)) ? "share-copied" : "share-not-copied";
    context.draw();
    if (said === "share-copied") await handed?.("copied");
  }
  const send = async () => (await shareOr({ url: address }, copy)) && handed?.("sent");

  /** @returns {Button} */
  const copyButton = () => ({ label: t("share-copy"), icon: Copy, run: copy });
  return {
    address,
    copyButton,
    qr: () => guard([address, context.language], () => qrCode(address, t("share-code"))),
    field: () =>
      field(
        t("share-link"),
        html`<input class="link" type="text" dir="ltr" readonly .value=${address} @focus=${selectAll}>`,
      ),
    warning: () => isOnlyHere(homeAddress(context)) && callout(t("share-only-here")),
    /** The foot of a sheet, which leads with the device's own way of sharing. */
    foot: () => ({
      footer: news(said && t(said)),
      ...("share" in navigator
        ? { main: { label: t("share-send"), icon: Send, run: send }, others: [copyButton()] }
        : { main: copyButton() }),
    }),
  };
}
