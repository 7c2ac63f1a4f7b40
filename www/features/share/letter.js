import { Check, Copy, Send } from "lucide";
import { h } from "../../dom.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { item } from "../../old-base/controls/list.js";
import { callout, card, hint } from "../../old-base/controls/text.js";
import { homeAddress, isOnlyHere } from "../../platform/address.js";
import { shareOr } from "../../platform/clipboard.js";
import { other } from "../../words/narrator.js";
import { linkBox } from "./link-box.js";
import { paintCode } from "./qr.js";

/** @import { Context, Sheet } from "./context.js" */

/**
 * Sends the live game to the other of two homes.
 * @param {Context} context
 * @returns {Promise<Sheet>}
 */
export default async function letterSheet(context) {
  const { share, letter: words } = context.words;
  const { home, game } = context.snapshot.live;
  const away = other(home ?? "dark");
  const link = linkBox(context);
  const code = h("canvas", { class: "qr", role: "img", "aria-label": share.code });
  await link.fill("make_letter");
  paintCode(code, link.input.value);

  const done = () => {
    context.close();
    context.send("sent");
  };
  const copy = async () => (await link.copy()) && context.send("sent");
  const send = async () => (await shareOr({ url: link.input.value }, copy)) && done();
  const canSend = "share" in navigator;
  const how = words.how(game.info[away] ?? context.common.player[away]);
  return {
    title: words.title,
    body: h(
      "div",
      {},
      card({ picture: code }, h("p", {}, how), hint(share.scan), link.element),
      isOnlyHere(homeAddress(context)) && callout(share.onlyHere),
      item({ icon: Check, title: words.sent, run: done, end: false }),
    ),
    footer: h(
      "div",
      {},
      link.news,
      buttonRow(
        button(share.copy, copy, { icon: Copy, primary: !canSend }),
        canSend && button(share.send, send, { icon: Send, primary: true }),
      ),
    ),
  };
}
