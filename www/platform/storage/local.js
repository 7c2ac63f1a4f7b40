// localStorage, which may be forbidden. It is written at once, but reaches the disk only now and then.
import { isTrial } from "../place.js";

/** A table's writes wait here until the database has them, as a page can close sooner. */
export const JOURNAL = "reversi-writes:";
/** All the rows of a browser with no database. An earlier release kept its journal here too. */
export const ROWS = "reversi-journal:";
/** The first release kept everything here, and the second used these keys in the database. */
export const EARLIER = "reversi:";

/** @param {"localStorage" | "sessionStorage"} [name] */
export function webStorage(name = "localStorage") {
  try {
    return isTrial ? undefined : window[name];
  } catch {}
}

/**
 * @param {string} prefix
 * @returns {[key: string, text: string][]}
 */
export const localEntries = (prefix) => Object.entries(webStorage() ?? {}).filter(([key]) => key.startsWith(prefix));

/**
 * The values under a prefix that are JSON with a key.
 * @param {string} prefix
 * @returns {any[]}
 */
export const localValues = (prefix) =>
  localEntries(prefix).flatMap(([, text]) => {
    try {
      return [JSON.parse(text)].filter((value) => value.key);
    } catch {
      return [];
    }
  });

/**
 * Removes an entry, unless another tab has changed it since it was read.
 * @param {string} key
 * @param {string} text
 */
export function strike(key, text) {
  if (webStorage()?.getItem(key) === text) webStorage()?.removeItem(key);
}
