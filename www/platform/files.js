import { h } from "../dom.js";

/**
 * Hands a file to the browser's downloads.
 * @param {string} name
 * @param {Blob} contents
 */
export function saveFile(name, contents) {
  const href = URL.createObjectURL(contents);
  h("a", { href, download: name }).click();
  // Safari asks first, and reads the file only after the answer.
  setTimeout(() => URL.revokeObjectURL(href), 120_000);
}

/**
 * A file's name with today's date, such as `reversi-2026-04-12.sgf`.
 * @param {string} stem
 * @param {string} extension
 */
export const datedName = (stem, extension) => `${stem}-${isoDay(new Date())}.${extension}`;

/**
 * The day on this device's calendar, as `2026-04-12`.
 * @param {Date} time
 */
export const isoDay = (time) =>
  [time.getFullYear(), time.getMonth() + 1, time.getDate()].map((part) => String(part).padStart(2, "0")).join("-");

/**
 * A button that asks for files. It names no types: iPadOS greys out those it does not know.
 * @param {string} label
 * @param {(files: File[]) => unknown} picked
 * @param {boolean} [multiple]
 */
export function fileButton(label, picked, multiple) {
  const onchange = () => {
    const files = [...(input.files ?? [])];
    // Otherwise, choosing the same file again would go unheard.
    input.value = "";
    if (files.length > 0) picked(files);
  };
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "file", hidden: true, multiple, onchange });
  return [h("button", { type: "button", onclick: () => input.click() }, label), input];
}
