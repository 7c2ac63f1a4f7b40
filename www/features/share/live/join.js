import { Mail } from "lucide";
import { dropFromFragment } from "../../../platform/fragment.js";
import { isFramed, isHome } from "../../../platform/place.js";
import { relayAt } from "../../../platform/relay-address.js";
import { html } from "../../../shell/controls/html.js";
import { item } from "../../../shell/controls/list.js";
import { card, hint, paragraph } from "../../../shell/controls/text.js";
import { openGame } from "../receive.js";

/** @import { Context, Intent, Invitation, Sheet } from "../../../types.js" */

/** Left in the address, the invitation would come back at every reload. The sheet's entry must leave the history first. */
function clearAddress() {
  if (history.state?.depth) addEventListener("popstate", clearAddress, { once: true });
  else dropFromFragment("game");
}

/**
 * Says who invites, and through which relay. Nothing is stored or contacted before the answer.
 * @param {Context} context
 * @param {{ link: string, invitation: Invitation }} opened
 * @returns {() => Sheet}
 */
export function joinSheet(context, { link, invitation: { room, host, side } }) {
  const { t } = context;
  // What is shown has to be what is contacted, letter for letter.
  const relay = relayAt(room.relay) === room.relay && room.relay;

  /** @param {Intent} intent */
  const accept = (intent) => async () => {
    const isOpen = (await openGame(context, intent)) === "opened";
    if (isOpen && isHome(context) && !isFramed) clearAddress();
  };
  const byLink = accept({ receive: link });

  return () => ({
    title: t("share-join-title"),
    body: [
      card(
        { title: host ? t("share-join-from", { name: host }) : t("share-join-from-someone") },
        paragraph(html`<span class="with-disc"><i class="disc ${side}"></i>${t(`share-join-as-${side}`)}</span>`),
      ),
      relay && [
        html`<p class="relay">${t("share-join-relay", { relay })}</p>`,
        hint(t("share-join-privacy")),
        item({ icon: Mail, title: t("share-by-link"), run: byLink, end: false }),
      ],
    ],
    main: relay
      ? { label: t("share-join"), run: accept({ room: { join: [link, room] } }) }
      : { label: t("share-by-link"), run: byLink },
  });
}
