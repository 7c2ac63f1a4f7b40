import { h, setText } from "../../dom.js";
import loadCodec, { decode_link } from "../../module/index.js";
import { button, buttonRow } from "../../shell/controls/button.js";
import { bind, Form } from "../../shell/controls/form.js";
import { newsLine } from "../../shell/controls/text.js";
import { receiveLink } from "./receive.js";

/** @import { Context, Sheet } from "./context.js" */

/**
 * For where a tapped link cannot arrive: a Home Screen app, an embed or the single file.
 * @param {Context} context
 * @returns {Promise<Sheet>}
 */
export default async function pasteSheet(context) {
  await loadCodec();
  const { paste: words, fault } = context.words;
  const pasted = { text: "" };
  const problem = newsLine();
  const open = () => {
    const reading = decode_link(pasted.text);
    if ("fault" in reading) setText(problem, fault[reading.fault]);
    else receiveLink(context, pasted.text);
  };
  const box = new Form(() => setText(problem, "")).text(
    bind(() => pasted, "text"),
    words.field,
    { autocapitalize: "off", spellcheck: "false" },
  );
  return {
    title: words.title,
    body: h("div", {}, box, problem),
    footer: buttonRow(button(words.open, open, { primary: true })),
  };
}
