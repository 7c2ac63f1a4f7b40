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

/**
 * Where storage is blocked, `features/hosting/replaced.js` leaves rows in the history for after a reload.
 * @returns {Row[]}
 */
export const notedRows = () => [
  ...(history.state?.reversiRows ?? []),
  ...localEntries(PREFIX).flatMap(([, text]) => {
    try {
      const row = JSON.parse(text);
      return row.tags ? row : [];
    } catch {
      return [];
    }
  })];
