import { h, setText } from "../dom.js";
import { PARTS } from "../paper/pages.js";
import { holdPrinter } from "../paper/printer.js";
import { bind, button, Form } from "./form.js";
import { choicesOf } from "./rule-fields.js";

/** @import { Size } from "../paper/pages.js" */
/** @import { App, Sheet } from "../types.js" */

const PART_NAMES = /** @type {(keyof typeof PARTS)[]} */ (Object.keys(PARTS));

/**
 * A board and pieces to print, and the present position to carry on with.
 * @param {App} app
 * @returns {Promise<Sheet>}
 */
export default async function paperSheet(app) {
  const words = app.words.paper;
  const printer = await holdPrinter(app.language);
  const wanted = { board: true, back: true, pieces: true, position: app.snapshot.live.in_progress };
  const kit = { size: /** @type {Size} */ ("small") };
  const summary = h("p", { class: "hint", "aria-live": "polite" });
  const printButton = button(words.print, () => print(), true);

  const form = new Form();
  form.follow(() => {
    const pages = PART_NAMES.flatMap((name) => (wanted[name] ? PARTS[name](app, kit.size) : []));
    printer.load(pages);
    printButton.disabled = pages.length === 0;
    setText(summary, words.summary(pages.length));
  });
  const parts = PART_NAMES.map((name) =>
    form.toggle(
      bind(() => wanted, name),
      words.parts[name],
    ),
  );

  return {
    title: words.title,
    body: h(
      "div",
      {},
      form.choice(
        bind(() => kit, "size"),
        words.size,
        choicesOf(words.sizes),
      ),
      h("fieldset", {}, h("legend", {}, words.whatToPrint), ...parts),
      summary,
    ),
    footer: h("div", { class: "row" }, printButton),
    closed: printer.release,
  };
}
