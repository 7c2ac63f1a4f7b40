import { h, setText } from "../../dom.js";
import { button, buttonRow } from "../../shell/controls/button.js";
import { bind, Form } from "../../shell/controls/form.js";
import { newsLine } from "../../shell/controls/text.js";
import { tryLink } from "./receive.js";

/** @import { Context, Sheet } from "./context.js" */

/**
 * For where a tapped link cannot arrive: a Home Screen app, an embed or the single file.
 * @param {Context} context
 * @returns {Sheet}
 */
export default function pasteSheet(context) {
  const { paste: words } = context.words;
  const pasted = { text: "" };
  const problem = newsLine();
  const open = async () => setText(problem, (await tryLink(context, pasted.text)) ?? "");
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
