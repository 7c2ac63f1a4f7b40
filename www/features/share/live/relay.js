import { tryRelay } from "../../../platform/relay.js";
import { relayAt, siteRelay } from "../../../platform/relay-address.js";
import { textField } from "../../../shell/controls/form.js";
import { html } from "../../../shell/controls/html.js";
import { hint, news, paragraph } from "../../../shell/controls/text.js";

/** @import { Context, Sheet } from "../../../types.js" */

/**
 * Names the relay that this device invites others to.
 * @param {Context} context
 * @returns {Promise<() => Sheet>}
 */
export async function relaySheet(context) {
  const { t } = context;
  const ofSite = await siteRelay(context);
  let typed = context.snapshot.settings.relay ?? "";
  /** @type {"trying" | "works" | "fails" | "bad-address" | undefined} */
  let trial;

  /** @param {string} text */
  function set(text) {
    [typed, trial] = [text, undefined];
  }
  async function use() {
    const relay = relayAt(typed);
    trial = relay ? "trying" : "bad-address";
    if (!relay) return;
    trial = (await tryRelay(relay)) ? "works" : "fails";
    if (trial === "works") await context.send({ set: { relay } });
  }
  function forget() {
    set("");
    return context.send({ set: { relay: null } });
  }

  return () => {
    const own = context.snapshot.settings.relay;
    const relay = own ?? ofSite;
    return {
      title: t("share-relay-title"),
      body: [
        paragraph(t("share-relay-what")),
        html`<p class="relay">${relay ? t("share-relay-in-use", { relay }) : t("share-relay-none")}</p>`,
        textField({ label: t("relay-address"), type: "url", value: typed, set, enter: use }),
        hint(t("relay-address.hint")),
      ],
      footer: news(trial && t(`relay-trial-${trial}`)),
      main: { label: t("share-relay-use"), run: use },
      others: [own !== null && { label: t("share-relay-forget"), run: forget }],
    };
  };
}
