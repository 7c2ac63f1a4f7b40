import { X } from "lucide";
import { button, buttonRow, iconButton } from "../controls/button.js";
import { each, html } from "../controls/html.js";
import { withId } from "../controls/ids.js";
import { callout } from "../controls/text.js";
import { read } from "../notes.js";

/** @import { Button } from "../controls/button.js" */
/** @import { Note, Notes } from "../notes.js" */
/** @import { Sheet, Translate } from "../../types.js" */

/**
 * The dialog around a sheet's content.
 * @param {Sheet} sheet
 * @param {{ name: string, notes: Notes, t: Translate, close(): void }} layer
 */
export function frame({ title, body, main, others = [], footer, tool, tall }, { name, notes, t, close }) {
  /** @param {Note} note */
  function warning(note) {
    const offer = notes.offerOf(note);
    const content = [read(note.text), offer && buttonRow(button(offer))];
    return html`<div role="alert">${callout(content, { warning: true })}</div>`;
  }
  const lesser = /** @type {Button[]} */ (others.filter(Boolean));
  const buttons =
    (main || lesser.length > 0) &&
    buttonRow(
      each(lesser, ({ id }, place) => id ?? place, button),
      main && button({ ...main, primary: true }),
    );
  return withId(
    (id) => html`<div class="sheet" role="dialog" aria-labelledby=${id} data-sheet=${name} ?data-tall=${tall}>
      <div class="sheet-head"><h2 id=${id} tabindex="-1">${title}</h2>${tool}${iconButton({ icon: X, label: t("close"), run: close })}</div>
      <div class="sheet-body" role="group" aria-labelledby=${id}><div>${each(notes.all, (note) => note.id, warning)}${body}</div></div>
      ${(footer || buttons) && html`<div class="sheet-foot">${footer}${buttons}</div>`}</div>`,
  );
}
