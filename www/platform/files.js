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
