import { X } from "lucide";
import { button, iconButton } from "../controls/button.js";
import { each, html } from "../controls/html.js";
import { read } from "../notes.js";

/**
 * @param {import("../notes.js").Notes} notes
 * @param {import("../../types.js").Translate} t
 */
export function noteList(notes, t) {
  /** @param {import("../notes.js").Note} note */
  function draw(note) {
    const offer = notes.offerOf(note);
    const close = iconButton({ icon: X, label: t("close-note"), run: () => notes.hide(note.id) });
    return html`<div class="note" data-note=${note.id}><div lang=${note.lang}><p dir=${note.lang && "auto"}>${read(note.text)}</p>${offer && button(offer)}</div>${close}</div>`;
  }
  return html`<div class="notes" aria-live="polite">${each(notes.all, ({ id }) => id, draw)}</div>`;
}
