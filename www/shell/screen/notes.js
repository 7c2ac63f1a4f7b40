import { h } from "../../dom.js";

/** @import { App } from "../app.js" */

/**
 * Quiet notes that stay until they are closed, such as "this is not being saved". They stand beside
 * the status, so that the board stays still under the players' hands, or above it if they do not fit.
 * @param {App} app
 * @param {HTMLElement} beside
 * @param {HTMLElement} above
 */
export function createNotes(app, beside, above) {
  const element = h("div", { class: "notes", "aria-live": "polite" });
  /** @type {Map<string, HTMLElement>} */
  const shown = new Map();
  beside.append(element);

  /** Once above the board they stay there, so that it moves only once. */
  function settle() {
    if (element.parentNode === above) {
      if (element.offsetHeight === 0) beside.append(element);
    } else if (element.offsetHeight > 0 && beside.scrollHeight > beside.clientHeight + 1) above.prepend(element);
  }

  /** Call when the room beside the status may have changed. */
  function place() {
    if (shown.size > 0 || element.parentNode === above) requestAnimationFrame(settle);
  }

  /** @param {string} id */
  function hide(id) {
    if (shown.get(id)?.contains(app.root.activeElement)) app.screen.board.squares.focus();
    shown.get(id)?.remove();
    shown.delete(id);
    place();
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
      { class: "note", "data-note": id, lang },
      h("p", {}, text),
      offer && h("button", { type: "button", onclick: accept }, offer.label),
      h("button", { type: "button", "aria-label": app.common.closeNote, onclick: () => hide(id) }, "✕"),
    );
    hide(id);
    shown.set(id, note);
    element.append(note);
    place();
  }

  return { show, hide, place };
}
