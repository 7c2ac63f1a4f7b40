import { Copy, Printer, Share2 } from "lucide";
import { h, setText } from "../../dom.js";
import { Game, loadShelfModule } from "../../platform/archive.js";
import { copyField, shareOr } from "../../platform/clipboard.js";
import { button, buttonRow } from "../../shell/controls/button.js";
import { bind, Form, field } from "../../shell/controls/form.js";
import { newsLine } from "../../shell/controls/text.js";
import { isolate } from "../../words/isolate.js";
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
  await loadShelfModule();
  const printer = await holdPrinter(context.language);
  const settings = structuredClone(context.snapshot.settings);
  const { stop_at } = context.snapshot.live.next_agreement.terms;
  if (stop_at !== null) settings.invitation[STOP_FIELD] = sayTime(stop_at, context.language);

  const form = new Form(() => context.send({ set: { invitation: settings.invitation } }));
  const message = h("textarea", { readonly: true, rows: 6, dir: "auto" });
  const result = newsLine();
  const opening = new Game().board();
  form.follow(() => {
    const details = settings.invitation.flatMap(
      (text, place) => (text.trim() && words.lines[place]?.(isolate(text.trim()))) || [],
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

  const fields = FIELDS.map((place) =>
    form.text(
      bind(() => settings.invitation, place),
      words.fields[place] ?? "",
      { maxlength: 120 },
    ),
  );
  const copy = async () => setText(result, (await copyField(message)) ? words.copied : words.notCopied);
  const share = () => shareOr({ text: message.value }, copy);

  return {
    title: words.title,
    body: h("div", {}, ...fields, field(words.preview, message)),
    footer: h(
      "div",
      {},
      result,
      buttonRow(
        button(words.copy, copy, { icon: Copy }),
        "share" in navigator && button(words.share, share, { icon: Share2 }),
        button(printLabel, () => print(), { primary: true, icon: Printer }),
      ),
    ),
    closed: printer.release,
  };
}
