import { h } from "../dom.js";

/** @import { App } from "../types.js" */

/**
 * Quiet notes above the board that stay until they are closed, such as "this is not being saved".
 * @param {App} app
 */
export function createNotes(app) {
  const element = h("div", { class: "notes", "aria-live": "polite" });
  /** @type {Map<string, HTMLElement>} */
  const shown = new Map();

  /** @param {string} id */
  function hide(id) {
    if (shown.get(id)?.contains(app.root.activeElement)) app.screen.board.squares.focus();
    shown.get(id)?.remove();
    shown.delete(id);
  }

  /**
   * @param {string} id a later note with this id replaces this one
   * @param {string} text
   * @param {{ label: string, run(): unknown }} [offer] one thing to do about it
   * @param {string} [lang] if it is not in the board's language
   */
  function show(id, text, offer, lang) {
    const accept = () => {
      hide(id);
      offer?.run();
    };
    const note = h(
      "div",
      { class: "note", lang },
      h("p", {}, text),
      offer && h("button", { type: "button", onclick: accept }, offer.label),
      h("button", { type: "button", "aria-label": app.words.table.closeNote, onclick: () => hide(id) }, "✕"),
    );
    hide(id);
    shown.set(id, note);
    element.append(note);
  }

  return { element, show, hide };
}
