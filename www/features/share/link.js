import { h, setText } from "../../dom.js";
import loadCodec, { decode_link, encode_link } from "../../module/index.js";
import { homeAddress, isOnlyHere } from "../../platform/address.js";
import { copyField, shareOr } from "../../platform/clipboard.js";
import { button } from "../../shell/controls/button.js";
import { bind, Form } from "../../shell/controls/form.js";
import { folded } from "../../shell/controls/text.js";
import { paintCode } from "./qr.js";
import { receiveLink } from "./receive.js";

/** @import { Context, Sheet } from "./context.js" */

/**
 * For where a tapped link cannot arrive: a Home Screen app, an embed or the single file.
 * @param {Context} context
 */
function pasteField(context) {
  const { paste: words, fault } = context.words;
  const pasted = { text: "" };
  const problem = h("p", { "aria-live": "polite" });
  const open = () => {
    const reading = decode_link(pasted.text);
    if ("fault" in reading) setText(problem, fault[reading.fault]);
    else receiveLink(context, pasted.text);
  };
  const field = new Form(() => setText(problem, "")).text(
    bind(() => pasted, "text"),
    words.field,
    { autocapitalize: "off", spellcheck: "false" },
  );
  return folded(words.title, field, button(words.open, open), problem);
}

/**
 * The live game as a link and a QR code. With `ownTab`, the link is for leaving a frame.
 * @param {Context} context
 * @param {{ ownTab?: boolean }} [purpose]
 * @returns {Promise<Sheet>}
 */
export default async function shareSheet(context, { ownTab = false } = {}) {
  await loadCodec();
  const { share: words, ownTab: tabWords } = context.words;
  const { saved, in_progress } = context.snapshot.live;
  const home = homeAddress(context);
  const wanted = { names: ownTab, positionOnly: false };
  /** @type {HTMLInputElement} */
  const link = h("input", { type: "text", readonly: true, onfocus: () => link.select() });
  const linkField = h("label", { class: "field" }, h("b", {}, words.link), link);
  const code = h("canvas", { role: "img", "aria-label": words.code });
  const result = h("p", { "aria-live": "polite" });

  const form = new Form();
  form.follow(() => {
    link.value = `${home}#game=${encode_link(saved, wanted.names, wanted.positionOnly)}`;
    paintCode(code, link.value);
    setText(result, "");
  });

  const copy = async () => setText(result, (await copyField(link)) ? words.copied : words.notCopied);
  /** @param {(HTMLElement | false)[]} others */
  const footer = (...others) =>
    h(
      "div",
      {},
      result,
      h("div", { class: "row" }, button(words.copy, copy, { primary: !others.some(Boolean) }), ...others),
    );

  if (ownTab) {
    const openTab = () => {
      // With "noopener" there would be no telling whether a sandbox refused.
      if (window.open(link.value)) context.close();
      else setText(result, tabWords.refused);
    };
    const body = h("div", {}, h("p", {}, tabWords.how), linkField);
    return { title: tabWords.title, body, footer: footer(button(tabWords.open, openTab, { primary: true })) };
  }

  const send = () => shareOr({ url: link.value }, copy);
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
  const controls = h(
    "div",
    {},
    in_progress && saved.game.moves !== "" && what,
    Boolean(saved.game.info.dark ?? saved.game.info.light) && names,
    linkField,
  );
  const body = h(
    "div",
    {},
    h("p", {}, words.how),
    h(
      "div",
      { class: "pair" },
      controls,
      h("figure", { class: "qr" }, code, h("figcaption", { class: "hint" }, words.scan)),
    ),
    isOnlyHere(home) && h("p", { class: "callout" }, words.onlyHere),
    pasteField(context),
  );
  return {
    title: words.title,
    body,
    footer: footer("share" in navigator && button(words.send, send, { primary: true })),
  };
}
