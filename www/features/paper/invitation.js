import { Game } from "../../../generated/table/table.js";
import { h, setText } from "../../dom.js";
import { copyField, shareOr } from "../../platform/clipboard.js";
import { button } from "../../shell/controls/button.js";
import { bind, Form } from "../../shell/controls/form.js";
import { sayTime } from "../../words/time.js";
import { boardDrawing } from "./drawings.js";
import { page, paragraph } from "./pages.js";
import { holdPrinter } from "./printer.js";

/** @import { Context, Sheet } from "./context.js" */

const FIELDS = /** @type {const} */ ([0, 1, 2]);
const STOP_FIELD = 2;

/**
 * An invitation with the place, the time and the agreed stop, to print, copy or share.
 * @param {Context} context
 * @returns {Promise<Sheet>}
 */
export default async function invitationSheet(context) {
  const { invitation: words, print: printLabel } = context.words;
  const printer = await holdPrinter(context.language);
  const settings = structuredClone(context.snapshot.settings);
  const { stop_at } = context.snapshot.live.next_agreement.terms;
  if (stop_at !== null) settings.invitation[STOP_FIELD] ||= sayTime(stop_at, context.language);

  const form = new Form(() => context.send({ set_settings: settings }));
  const message = h("textarea", { readonly: true, rows: 6, dir: "auto" });
  const result = h("p", { class: "hint", "aria-live": "polite" });
  const opening = new Game().board();
  form.follow(() => {
    const details = settings.invitation.flatMap(
      (text, field) => (text.trim() && words.lines[field]?.(text.trim())) || [],
    );
    message.value = [words.heading, words.text, ...details].join("\n");
    const card = page(
      words.heading,
      boardDrawing({ square: 10, cells: opening }),
      ...[words.text, ...details].map(paragraph),
    );
    card.className = "invitation";
    printer.load([card]);
    setText(result, "");
  });

  const fields = FIELDS.map((field) =>
    form.text(
      bind(() => settings.invitation, field),
      words.fields[field] ?? "",
      { maxlength: 120 },
    ),
  );
  const copy = async () => setText(result, (await copyField(message)) ? words.copied : words.notCopied);
  const share = () => shareOr({ text: message.value }, copy);

  return {
    title: words.title,
    body: h("div", {}, ...fields, h("label", { class: "field" }, h("b", {}, words.preview), message), result),
    footer: h(
      "div",
      { class: "row" },
      button(words.copy, copy),
      "share" in navigator && button(words.share, share),
      button(printLabel, () => print(), { primary: true }),
    ),
    closed: printer.release,
  };
}
