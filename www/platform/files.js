import { h } from "../dom.js";
import { localDay } from "./day.js";
import { isHomeScreenApp } from "./home-screen.js";
import { isFramed } from "./place.js";

/**
 * Hands a file to the device. Call it straight from a tap, which the share sheet needs.
 * @param {string} name
 * @param {Blob} contents
 * @returns {Promise<boolean>} false if that was cancelled, or if the file may have been dropped without a word
 */
export async function saveFile(name, contents) {
  const files = [new File([contents], name, { type: contents.type })];
  if (isHomeScreenApp && navigator.canShare?.({ files })) {
    try {
      await navigator.share({ files });
      return true;
    } catch (error) {
      if (Object(error).name === "AbortError") return false;
    }
  }
  const href = URL.createObjectURL(contents);
  h("a", { href, download: name }).click();
  // Safari asks first, and reads the file only after the answer.
  setTimeout(() => URL.revokeObjectURL(href), 120_000);
  const isSandboxed = isFramed && origin === "null";
  return !isHomeScreenApp && !isSandboxed;
}

/**
 * A file's name with today's date, such as `reversi-2026-04-12.sgf`.
 * @param {string} stem
 * @param {string} extension
 */
export const datedName = (stem, extension) => `${stem}-${localDay()}.${extension}`;
