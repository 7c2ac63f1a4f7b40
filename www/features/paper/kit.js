import { Printer } from "lucide";
import { h, setText } from "../../dom.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { bind, choicesOf, Form } from "../../old-base/controls/form.js";
import { list } from "../../old-base/controls/list.js";
import { loadShelfModule } from "../../platform/archive.js";
import { holdPrinter } from "../../platform/printer/index.js";
import PAGE_STYLES from "./pages.css?url";
import { PARTS } from "./pages.js";

/** @import { Size } from "./pages.js" */
/** @import { Context, Sheet } from "./context.js" */

const PART_NAMES = /** @type {(keyof typeof PARTS)[]} */ (Object.keys(PARTS));

/**
 * A board and pieces to print, and the present position to carry on with.
 * @param {Context} context
 * @returns {Promise<Sheet>}
 */
export default async function kitSheet(context) {
  const words = context.words;
  await loadShelfModule();
  const printer = await holdPrinter(context.language, PAGE_STYLES);
  const wanted = { board: true, back: true, pieces: true, position: context.snapshot.live.in_progress };
  const kit = { size: /** @type {Size} */ ("small") };
  const summary = h("p", { class: "hint", "aria-live": "polite" });
  const printButton = button(words.print, () => print(), { primary: true, icon: Printer });

  const form = new Form();
  form.follow(() => {
    const pages = PART_NAMES.flatMap((name) => (wanted[name] ? PARTS[name](context, kit.size) : []));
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
      h("fieldset", {}, h("legend", {}, words.whatToPrint), list(...parts)),
      summary,
    ),
    footer: buttonRow(printButton),
    closed: printer.release,
  };
}
