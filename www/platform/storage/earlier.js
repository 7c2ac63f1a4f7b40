// What an earlier release left on this device, or this one while it had no database.
import { callHall, loadHall } from "../hall-module.js";
import { EARLIER, localEntries, localValues, ROWS, strike } from "./local.js";
import { hasDatabase } from "./store.js";

/** @import { Transaction } from "./types.js" */

const ALL = 2 ** 32 - 1;
/** The second release kept its counts under these. */
const COUNTS = ["pair/", "series/"];

/** Gives the work that takes it all in, and what to do once that has been committed. */
export async function prepareTakeIn() {
  await loadHall();
  const [first, noted] = [localEntries(EARLIER), hasDatabase ? localEntries(ROWS) : []];
  const local = [...(hasDatabase ? localValues(ROWS) : []), ...first.map(([key, text]) => ({ key, text }))];
  return {
    /** @param {Transaction} transaction */
    async work(transaction) {
      const found = await Promise.all([EARLIER, ...COUNTS].map((prefix) => transaction.find(false, prefix, "", ALL)));
      const stored = found.flat();
      const rows = [...local, ...stored].flatMap(({ key, text, at }) => (text ? { key, text, at } : []));
      await callHall(transaction, "take_in", [rows]);
      for (const { key } of stored) transaction.remove(key);
    },
    done() {
      for (const [key, text] of [...first, ...noted]) strike(key, text);
    },
  };
}
