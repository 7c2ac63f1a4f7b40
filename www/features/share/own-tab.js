import { ExternalLink } from "lucide";
import { html } from "../../shell/controls/html.js";
import { linkBox } from "../../shell/controls/link-box.js";
import { callout, paragraph } from "../../shell/controls/text.js";
import { addressOf } from "./address.js";

/** @import { Context, Sheet } from "../../types.js" */

/**
 * Takes the game out of a frame.
 * @param {Context} context
 * @returns {Promise<() => Sheet>}
 */
export async function ownTabSheet(context) {
  const { t } = context;
  const wanted = { make_link: { names: true, position_only: false, keeps_home: true } };
  const looks = `lang=${context.language}&theme=${context.snapshot.theme}&`;
  const link = linkBox(context, await addressOf(context, wanted, looks));
  let wasRefused = false;

  function openTab() {
    // With "noopener" there would be no telling whether a sandbox refused.
    wasRefused = !window.open(link.address);
    if (!wasRefused) context.close();
  }

  return () => ({
    title: t("share-own-tab-title"),
    body: [
      html`<div aria-live="polite">${wasRefused ? callout(t("share-own-tab-refused"), { warning: true }) : paragraph(t("share-own-tab-how"))}</div>`,
      link.field(),
    ],
    footer: link.foot().footer,
    main: { label: t("share-own-tab-open"), icon: ExternalLink, run: openTab },
    others: [link.copyButton()],
  });
}
