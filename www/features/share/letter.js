// Sending the live game to the other of two homes. It is one link, whether it invites them or carries a move.
import { Check, Mail, Radio } from "lucide";
import { chosenRelay } from "../../platform/relay-address.js";
import { linkBox } from "../../shell/controls/link-box.js";
import { item, list } from "../../shell/controls/list.js";
import { card, folded, hint, paragraph } from "../../shell/controls/text.js";
import { narrator, other } from "../../words/narrator.js";
import { addressOf } from "./address.js";
import { openRoom } from "./live/invite.js";
import { invitationOn } from "./waiting.js";

/** @import { Context, Sheet } from "../../types.js" */

/** @param {Context} context */
async function prepare(context) {
  const { t } = context;
  const done = async () => {
    await context.send("sent");
    context.close();
  };
  const address = await addressOf(context, "make_letter");
  return {
    link: linkBox(context, address, (how) => (how === "sent" ? done() : context.send("sent"))),
    away: () => ({ name: narrator(context).name(other(context.snapshot.live.home ?? "dark")) }),
    sentItem: () => item({ icon: Check, title: t("share-letter-sent"), run: done, end: false }),
  };
}

/**
 * Seats the other device, which is often in the same room, so the QR code comes first.
 * @param {Context} context
 * @returns {Promise<() => Sheet>}
 */
export async function inviteSheet(context) {
  const { t } = context;
  await openRoom(context);
  const { link, away, sentItem } = await prepare(context);
  invitationOn.set(context.host, context);

  async function goOnByLink() {
    await context.send({ room: { use: null } });
    context.close();
  }

  return () => {
    const relay = context.snapshot.live.relayed?.room.relay;
    const after = relay ? t("share-invite-live", { relay }) : t("share-invite-by-link");
    const body = [
      card({ picture: link.qr() }, paragraph(t("share-invite-how", away())), hint(after), link.field()),
      link.warning(),
      relay ? item({ icon: Mail, title: t("share-by-link"), run: goOnByLink, end: false }) : sentItem(),
    ];
    return { title: t("share-invite-title"), body, ...link.foot() };
  };
}

/**
 * @param {Context} context
 * @returns {Promise<() => Sheet>}
 */
export async function letterSheet(context) {
  const { t, open } = context;
  const { relayed, needs_sending } = context.snapshot.live;
  // The relay has the move, so it can only be the invitation that is wanted again.
  if (relayed && !needs_sending) return inviteSheet(context);
  const { link, away, sentItem } = await prepare(context);
  let mayGoLive = false;
  chosenRelay(context).then((relay) => {
    mayGoLive = !relayed && relay !== undefined;
    context.draw();
  });

  function goLive() {
    context.close();
    return open("share/invite");
  }

  return () => ({
    title: t("share-letter-title"),
    body: [
      paragraph(t("share-letter-how", away())),
      link.warning(),
      list(
        sentItem(),
        mayGoLive && item({ icon: Radio, title: t("share-go-live"), hint: t("share-go-live.hint"), run: goLive }),
      ),
      link.field(),
      folded(t("link-code"), link.qr()),
    ],
    ...link.foot(),
  });
}
