import { html } from "./html.js";
import { icon } from "./icon.js";
import { act } from "./surface.js";

/** @param {{ currentTarget: HTMLElement }} event */
const openPicker = ({ currentTarget }) => /** @type {HTMLElement} */ (currentTarget.nextElementSibling).click();

/**
 * A button that asks for files. It names no types: iPadOS greys out those it does not know.
 * @param {Pick<import("./button.js").Button, "label" | "icon" | "primary" | "kind"> & { picked(files: File[]): unknown, multiple?: boolean }} button
 */
export function fileButton({ label, picked, multiple, icon: shapes, primary, kind }) {
  /** @param {Event} event */
  function take({ target }) {
    const input = /** @type {HTMLInputElement} */ (target);
    const files = [...(input.files ?? [])];
    // Otherwise, choosing the same file again would go unheard.
    input.value = "";
    return files.length > 0 && picked(files);
  }
  return html`<button type="button" class=${primary ? "primary" : kind} @click=${openPicker}>${shapes && icon(shapes)}<span>${label}</span></button>
    <input type="file" hidden ?multiple=${multiple} @change=${act(take)}>`;
}
