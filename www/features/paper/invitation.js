import { Copy, Printer, Share2 } from "lucide";
import { Game } from "../../../generated/hall/hall.js";
import { homeAddress, isOnlyHere } from "../../platform/address.js";
import { copyField, shareOr } from "../../platform/clipboard.js";
import { prepareHall } from "../../platform/hall.js";
import { field, textField } from "../../shell/controls/form.js";
import { html } from "../../shell/controls/html.js";
import { callout, news } from "../../shell/controls/text.js";
import { sayTime } from "../../words/time.js";
import { boardDrawing, codeDrawing } from "./drawings.js";
import { line, usePrinter } from "./printing.js";

/** @import { Context, Sheet } from "../../types.js" */

const FIELDS = /** @type {const} */ (["place", "time", "stop"]);
/** With more letters than each of these, were they all wide ones, the details need smaller type to stay on one page. */
const LETTERS_THAT_FIT = [60, 150];

/**
 * @param {Context} context
 * @returns {[string, string, string]}
 */
function detailsForNeighbor({ snapshot, language }) {
  const [place, time, stop] = snapshot.settings.invitation;
  const { stop_at } = snapshot.live.seating.terms;
  return [place, time, stop_at === null ? stop : sayTime(stop_at, language)];
}

/**
 * An invitation with the place, the time and the agreed stop, to print, copy or share.
 * @param {Context} context
 * @param {{ forGroup?: boolean }} [options] one for a group also leads to the game
 * @returns {Promise<() => Sheet>}
 */
export async function invitationSheet(context, { forGroup = false } = {}) {
  const { t } = context;
  await prepareHall();
  const typed = forGroup ? await context.hall.group_invitation() : detailsForNeighbor(context);
  const putInPrinter = await usePrinter(context);
  const [opening, home] = [new Game().board(), homeAddress(context)];
  const kind = forGroup ? "group" : "neighbor";
  /** @type {"paper-invitation-copied" | "paper-invitation-not-copied" | undefined} */
  let copied;

  /** @type {(place: number, text: string) => unknown} */
  function set(place, text) {
    [typed[place], copied] = [text, undefined];
    return forGroup ? context.hall.set_group_invitation(typed) : context.send({ set: { invitation: typed } });
  }

  async function copy() {
    const message = /** @type {HTMLTextAreaElement} */ (context.host.shadowRoot?.querySelector("textarea.invitation"));
    copied = (await copyField(message)) ? "paper-invitation-copied" : "paper-invitation-not-copied";
  }

  return () => {
    const heading = t(`paper-invitation-${kind}`);
    const details = FIELDS.flatMap((name, place) => {
      const text = typed[place]?.trim();
      return text ? t(`paper-invitation-field-${name}.line`, { text }) : [];
    });
    const lines = [t(`paper-invitation-${kind}.text`), ...details];
    const text = [heading, ...lines, ...(forGroup ? [t("paper-invitation-link", { address: home.href })] : [])].join(
      "\n",
    );
    const smaller = LETTERS_THAT_FIT.filter((most) => typed.join("").length > most).length;
    putInPrinter(
      html`<section class="invitation ${forGroup && "poster"}" data-smaller=${smaller}><h1>${heading}</h1>${[
        boardDrawing({ square: 10, cells: opening }),
        lines.map(line),
        forGroup &&
          html`<div class="scan">${codeDrawing(home.href, 36)}<div>${line(t("paper-invitation-scan"))}<small>${home.href}</small></div></div>`,
      ]}</section>`,
    );
    return {
      title: t(`paper-invitation-${kind}.title`),
      body: [
        FIELDS.map((name, place) =>
          textField({
            label: t(`paper-invitation-field-${name}`),
            value: typed[place] ?? "",
            maxLength: 120,
            set: (typing) => set(place, typing),
          }),
        ),
        field(
          t("paper-invitation-preview"),
          html`<textarea class="invitation" readonly rows="6" dir="auto" .value=${text}></textarea>`,
        ),
        forGroup && isOnlyHere(home) && callout(t("paper-puzzles-only-here")),
      ],
      footer: news(copied && t(copied)),
      main: { label: t("paper-print"), icon: Printer, run: () => print() },
      others: [
        { label: t("paper-invitation-copy"), icon: Copy, run: copy },
        "share" in navigator && {
          label: t("paper-invitation-share"),
          icon: Share2,
          run: () => shareOr({ text }, () => copy().then(context.draw)),
        },
      ],
    };
  };
}
