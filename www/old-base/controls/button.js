import { h } from "../../dom.js";
import { icon } from "./icon.js";

/** @import { Icon } from "./icon.js" */

/**
 * @typedef {object} Look
 * @property {Icon} [icon]
 * @property {boolean} [primary] the one main button of its screen
 * @property {"outline" | "quiet" | "danger"} [kind] for a button on a card
 */

/**
 * @param {string} label
 * @param {() => unknown} run
 * @param {Look} [look]
 */
export const button = (label, run, look = {}) =>
  h(
    "button",
    { type: "button", class: look.primary ? "primary" : look.kind, onclick: () => run() },
    look.icon && icon(look.icon),
    h("span", {}, label),
  );

/**
 * A round button, for the few icons that everyone knows. Only a screen reader hears its label.
 * @param {Icon} shapes
 * @param {string} label
 * @param {() => unknown} run
 */
export const iconButton = (shapes, label, run) =>
  h(
    "button",
    { type: "button", class: "round", "aria-label": label, title: label, onclick: () => run() },
    icon(shapes),
  );

/**
 * Buttons side by side, or one above the other where there is no room.
 * @param {(Node | false | undefined)[]} buttons
 */
export const buttonRow = (...buttons) => h("div", { class: "row" }, ...buttons);

/**
 * A button that asks for files, and its hidden input. It names no types: iPadOS greys out those it does not know.
 * @param {string} label
 * @param {(files: File[]) => unknown} picked
 * @param {Look & { multiple?: boolean }} [options]
 */
export function fileButton(label, picked, options = {}) {
  const onchange = () => {
    const files = [...(input.files ?? [])];
    // Otherwise, choosing the same file again would go unheard.
    input.value = "";
    if (files.length > 0) picked(files);
  };
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "file", hidden: true, multiple: options.multiple, onchange });
  return [button(label, () => input.click(), options), input];
}
