import { X } from "lucide";
import { h, setAttribute, setText } from "../../dom.js";
import { icon } from "../controls/icon.js";

/** @import { App } from "../app.js" */

/**
 * Quiet notes that stay until they are closed, such as "this is not being saved".
 * @param {App} app
 * @param {(note: HTMLElement) => void} appeared
 */
export function createNotes(app, appeared) {
  const element = h("div", { class: "notes", "aria-live": "polite" });
  /** @type {Map<string, { note: HTMLElement, word(): void }>} */
  const shown = new Map();

  /** @param {string} id */
  function hide(id) {
    if (shown.get(id)?.note.contains(app.root.activeElement)) app.screen.board.squares.focus();
    shown.get(id)?.note.remove();
    shown.delete(id);
  }

  /**
   * @param {string} id a later note with this id replaces this one
   * @param {string | (() => string)} text a function is asked again when the language changes
   * @param {{ label: string, run(): unknown }} [offer] one thing to do about it
   * @param {string} [lang] if it is not in the board's language
   */
  function show(id, text, offer, lang) {
    const accept = () => {
      hide(id);
      offer?.run();
    };
    const line = h("p");
    const close = h("button", { type: "button", class: "round", onclick: () => hide(id) }, icon(X));
    const body = h("div", {}, line, offer && h("button", { type: "button", onclick: accept }, offer.label));
    const note = h("div", { class: "note", "data-note": id }, body, close);
    const written = lang ?? app.loader.language;
    const word = () => {
      setText(line, typeof text === "string" ? text : text());
      setAttribute(body, "lang", typeof text === "string" && written);
      setAttribute(close, "aria-label", app.common.closeNote);
    };
    word();
    hide(id);
    shown.set(id, { note, word });
    element.append(note);
    appeared(note);
  }

  function reword() {
    for (const { word } of shown.values()) word();
  }

  return { element, show, hide, reword };
}
