import { h } from "../dom.js";
import { localDay } from "./day.js";
import { isHomeScreenApp } from "./home-screen.js";
import { isFramed } from "./place.js";

/**
 * Hands a file to the device. Call it straight from a tap, which the share sheet needs.
 * @param {string} name
 * @param {Blob} contents
 * @returns {Promise<"shared" | "cancelled" | "offered">} a browser never tells whether a download that it was offered arrived
 */
export async function offerFile(name, contents) {
  const files = [new File([contents], name, { type: contents.type })];
  if (isHomeScreenApp && navigator.canShare?.({ files })) {
    try {
      await navigator.share({ files });
      return "shared";
    } catch (error) {
      if (Object(error).name === "AbortError") return "cancelled";
    }
  }
  const href = URL.createObjectURL(contents);
  h("a", { href, download: name }).click();
  // Safari asks first, and reads the file only after the answer.
  setTimeout(() => URL.revokeObjectURL(href), 120_000);
  return "offered";
}

/**
 * The same, for a file that can be made again.
 * @param {string} name
 * @param {Blob} contents
 * @returns {Promise<boolean>} false if that was cancelled, or if the file was probably dropped without a word
 */
export async function saveFile(name, contents) {
  const outcome = await offerFile(name, contents);
  const isSandboxed = isFramed && origin === "null";
  return outcome === "shared" || (outcome === "offered" && !isHomeScreenApp && !isSandboxed);
}

/**
 * Unlike `Blob.text`, this heeds the mark that Notepad puts before UTF-16.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export const readText = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/**
 * A file's name with today's date, such as `reversi-2026-04-12.sgf`.
 * @param {string} stem
 * @param {string} extension
 */
export const datedName = (stem, extension) => `${stem}-${localDay()}.${extension}`;
