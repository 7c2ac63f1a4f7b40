// A row waits here, in localStorage, until the database has it. The database takes a moment, and a
// page can close sooner; localStorage is written at once, but reaches the disk only now and then.
import { isTrial } from "../place.js";

/** @import { Row } from "./database.js" */

const PREFIX = "reversi-journal:";
export const VERSION_1_PREFIX = "reversi:";

/**
 * Everything in localStorage whose key starts like this.
 * @param {string} prefix
 * @returns {[key: string, text: string][]}
 */
export function localEntries(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => !isTrial && key.startsWith(prefix));
    return keys.map((key) => [key, localStorage.getItem(key) ?? ""]);
  } catch {
    return [];
  }
}

/**
 * Removes an entry, unless another tab has changed it since it was read.
 * @param {string} key
 * @param {string} text
 */
export function removeLocal(key, text) {
  try {
    if (localStorage.getItem(key) === text) localStorage.removeItem(key);
  } catch {}
}

/**
 * Gives the reason if it could not be noted.
 * @param {Row} row
 */
export function note(row) {
  try {
    if (!isTrial) localStorage.setItem(PREFIX + row.key, JSON.stringify(row));
  } catch (error) {
    return error;
  }
}

/** @param {Row} row */
export const strike = (row) => removeLocal(PREFIX + row.key, JSON.stringify(row));

/** @returns {Row[]} */
export const notedRows = () =>
  localEntries(PREFIX).flatMap(([, text]) => {
    try {
      const row = JSON.parse(text);
      return row.tags ? row : [];
    } catch {
      return [];
    }
  });

/**
 * Where nothing can be stored, the window's name still outlasts a reload, even in a sandbox.
 * @param {Row[]} rows
 */
export function carry(rows) {
  window.name = JSON.stringify({ reversiRows: rows });
}

/**
 * Another page can choose that name, so these rows must never reach a database.
 * @returns {Row[]}
 */
export function carriedRows() {
  try {
    return JSON.parse(window.name).reversiRows.filter((/** @type {Row} */ row) => row.tags);
  } catch {
    return [];
  }
}
