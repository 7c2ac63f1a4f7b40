import { Copy, Printer, Share2 } from "lucide";
import { h, setText } from "../../dom.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { bind, Form, field } from "../../old-base/controls/form.js";
import { callout, newsLine } from "../../old-base/controls/text.js";
import { homeAddress, isOnlyHere } from "../../platform/address.js";
import { Game, loadShelfModule } from "../../platform/archive.js";
import { copyField, shareOr } from "../../platform/clipboard.js";
import { holdPrinter, page, paragraph } from "../../platform/printer/index.js";
import { collection } from "../../platform/storage/collection.js";
import { isolate } from "../../words/isolate.js";
import { sayTime } from "../../words/time.js";
import { boardDrawing, codeDrawing } from "./drawings.js";
import PAGE_STYLES from "./pages.css?url";

/** @import { Context, Sheet } from "./context.js" */

const FIELDS = /** @type {const} */ ([0, 1, 2]);
const STOP_FIELD = 2;
/** With more letters than each of these, were they all wide ones, the details need smaller type to stay on one page. */
const LETTERS_THAT_FIT = [60, 150];

/** @typedef {[place: string, time: string, stop: string]} Details */

/** Kept apart, so that a home's address never lands on a poster. @type {ReturnType<typeof collection<{ version: 1, details: Details }>>} */
const forGroups = collection("invitations");
const GROUP_KEY = "group";

/** @param {Context} context */
function detailsForNeighbor({ snapshot, language }) {
  const details = structuredClone(snapshot.settings.invitation);
  const { stop_at } = snapshot.live.next_agreement.terms;
  if (stop_at !== null) details[STOP_FIELD] = sayTime(stop_at, language);
  return details;
}

/**
 * An invitation with the place, the time and the agreed stop, to print, copy or share.
 * @param {Context} context
 * @param {{ forGroup?: boolean }} [options] one for a group also leads to the game
 * @returns {Promise<Sheet>}
 */
export default async function invitationSheet(context, { forGroup = false } = {}) {
  const { invitation: words, print: printLabel } = context.words;
  await loadShelfModule();
  const printer = await holdPrinter(context.language, PAGE_STYLES);
  /** @type {Details} */
  const typed = forGroup ? ((await forGroups.get(GROUP_KEY))?.details ?? ["", "", ""]) : detailsForNeighbor(context);
  const form = new Form(() =>
    forGroup ? forGroups.put(GROUP_KEY, { version: 1, details: typed }) : context.send({ set: { invitation: typed } }),
  );
  const message = h("textarea", { readonly: true, rows: 6, dir: "auto" });
  const result = newsLine();
  const opening = new Game().board();
  const home = homeAddress(context);
  const code = () =>
    h(
      "div",
      { class: "scan" },
      codeDrawing(home.href, 36),
      h("div", {}, paragraph(words.group.scan), h("small", {}, home.href)),
    );
  form.follow(() => {
    const details = typed.flatMap((text, place) => (text.trim() && words.lines[place]?.(isolate(text.trim()))) || []);
    const { heading, text } = forGroup ? words.group : words;
    message.value = [heading, text, ...details, ...(forGroup ? [words.group.link(home.href)] : [])].join("\n");
    const card = page(
      heading,
      boardDrawing({ square: 10, cells: opening }),
      ...[text, ...details].map(paragraph),
      forGroup && code(),
    );
    card.className = forGroup ? "invitation poster" : "invitation";
    card.dataset.smaller = `${LETTERS_THAT_FIT.filter((most) => typed.join("").length > most).length}`;
    printer.load([card]);
    setText(result, "");
  });

  const fields = FIELDS.map((place) =>
    form.text(
      bind(() => typed, place),
      words.fields[place] ?? "",
      { maxlength: 120 },
    ),
  );
  const copy = async () => setText(result, (await copyField(message)) ? words.copied : words.notCopied);
  const share = () => shareOr({ text: message.value }, copy);

  return {
    title: forGroup ? words.group.title : words.title,
    body: h(
      "div",
      {},
      ...fields,
      field(words.preview, message),
      forGroup && isOnlyHere(home) && callout(context.words.puzzles.onlyHere),
    ),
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
