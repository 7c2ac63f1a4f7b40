import { ClipboardPaste, Copy, ExternalLink, FileImage, Mail, Send } from "lucide";
import { h } from "../../dom.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { bind, Form } from "../../old-base/controls/form.js";
import { item, list } from "../../old-base/controls/list.js";
import { callout, card, hint } from "../../old-base/controls/text.js";
import { homeAddress, isOnlyHere } from "../../platform/address.js";
import { shareOr } from "../../platform/clipboard.js";
import { isFramed } from "../../platform/place.js";
import { linkBox } from "./link-box.js";
import { paintCode } from "./qr.js";

/** @import { Context, Sheet } from "./context.js" */

/**
 * The live game as a link and a QR code, and the way to its pictures and files.
 * @param {Context} context
 * @returns {Promise<Sheet>}
 */
export default async function shareSheet(context) {
  const { share: words, paste, ownTab, letter, homes } = context.words;
  const { game, in_progress, home, computer } = context.snapshot.live;
  const wanted = { names: false, positionOnly: false };
  const link = linkBox(context);
  const code = h("canvas", { class: "qr", role: "img", "aria-label": words.code });
  async function write() {
    await link.fill(wanted);
    paintCode(code, link.input.value);
  }
  const form = new Form(write);
  // Otherwise a quick "Copy" would copy nothing.
  await write();

  const what = form.choice(
    bind(() => wanted, "positionOnly"),
    words.what,
    [
      [false, words.wholeGame],
      [true, words.position],
    ],
  );
  const names = form.toggle(
    bind(() => wanted, "names"),
    words.names,
  );
  const body = h(
    "div",
    {},
    card({ picture: code }, h("p", {}, words.how), hint(words.scan), link.element),
    isOnlyHere(homeAddress(context)) && callout(words.onlyHere),
    in_progress && game.moves !== "" && what,
    Boolean(game.info.dark ?? game.info.light) && names,
    list(
      !computer &&
        item({
          title: (home ? letter : homes).title,
          icon: Mail,
          run: () => context.open(home ? "share/letter" : "share/homes"),
        }),
      item({ ...words.others, icon: FileImage, run: () => context.open("share/export") }),
      item({ title: paste.title, icon: ClipboardPaste, run: () => context.open("share/paste") }),
      isFramed && item({ title: ownTab.title, icon: ExternalLink, run: () => context.open("share/tab") }),
    ),
  );

  const canSend = "share" in navigator;
  const send = () => shareOr({ url: link.input.value }, link.copy);
  const buttons = buttonRow(
    button(words.copy, link.copy, { icon: Copy, primary: !canSend }),
    canSend && button(words.send, send, { icon: Send, primary: true }),
  );
  return { title: words.title, body, footer: h("div", {}, link.news, buttons) };
}
