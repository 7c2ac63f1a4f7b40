// What serves where the browser has no database: localStorage, or else memory alone.
import { localValues, ROWS, webStorage } from "./local.js";
import { inMemory } from "./memory.js";

/** @import { Row } from "./types.js" */

/** @param {Row[]} rows */
export const byKey = (rows) => new Map(rows.filter(({ text, tags }) => text && tags).map((row) => [row.key, row]));

/** Another page can choose the window's name, so these rows must never reach a database. @returns {Row[]} */
function carriedRows() {
  try {
    return [...JSON.parse(window.name).reversiRows];
  } catch {
    return [];
  }
}

const rows = byKey(carriedRows());

/** Where nothing can be stored, the window's name still outlasts a reload, even in a sandbox. */
export function carryOverReload() {
  window.name = JSON.stringify({ reversiRows: [...rows.values()] });
}

export function beginStandIn() {
  const storage = webStorage();
  if (!storage) return inMemory(rows);
  return inMemory(byKey(localValues(ROWS)), (writes) => {
    const before = [...writes.keys()].map((key) => /** @type {const} */ ([ROWS + key, storage.getItem(ROWS + key)]));
    try {
      for (const [key, row] of writes)
        row ? storage.setItem(ROWS + key, JSON.stringify(row)) : storage.removeItem(ROWS + key);
    } catch (error) {
      for (const [key] of before) storage.removeItem(key);
      for (const [key, text] of before) if (text) storage.setItem(key, text);
      throw error;
    }
  });
}
