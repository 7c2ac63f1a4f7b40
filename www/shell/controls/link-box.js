import { Copy, Send } from "lucide";
import { homeAddress, isOnlyHere } from "../../platform/address.js";
import { copyField, shareOr } from "../../platform/clipboard.js";
import { field } from "./form.js";
import { guard, html } from "./html.js";
import { qrCode } from "./qr.js";
import { callout, news } from "./text.js";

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
  /** @type {"link-copied" | "link-not-copied" | undefined} */
  let said;

  async function copy() {
    const input = /** @type {HTMLInputElement} */ (context.host.shadowRoot?.querySelector(".sheet .link"));
    said = (await copyField(input)) ? "link-copied" : "link-not-copied";
    context.draw();
    if (said === "link-copied") await handed?.("copied");
  }
  const send = async () => (await shareOr({ url: address }, copy)) && handed?.("sent");

  /** @returns {Button} */
  const copyButton = () => ({ label: t("link-copy"), icon: Copy, run: copy });
  return {
    address,
    copyButton,
    qr: () => guard([address, context.language], () => qrCode(address, t("link-code"))),
    field: () =>
      field(
        t("link-link"),
        html`<input class="link" type="text" dir="ltr" readonly .value=${address} @focus=${selectAll}>`,
      ),
    warning: () => isOnlyHere(homeAddress(context)) && callout(t("link-only-here")),
    /** The foot of a sheet, which leads with the device's own way of sharing. */
    foot: () => ({
      footer: news(said && t(said)),
      ...("share" in navigator
        ? { main: { label: t("link-send"), icon: Send, run: send }, others: [copyButton()] }
        : { main: copyButton() }),
    }),
  };
}
