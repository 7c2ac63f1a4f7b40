import { Cache } from "./cache.js";
import { connect, writeRows } from "./database.js";
import { device, flush, isQuotaError, isSaved, reloadEverywhere, write } from "./device.js";
import { FullCopy } from "./full-copy.js";

/** @import { Row } from "./database.js" */

/** The journal is small, and the live game must still fit in it. */
const MOST_ROWS_FOR_JOURNAL = 3;

/** Holds its writes back, and can forget them. */
class Draft extends Cache {
  /** What each written key held before. @type {Map<string, Row | undefined>} */
  #before = new Map();

  constructor() {
    super(() => true);
  }

  /** @type {Cache["put"]} */
  put(key, text, tags, at) {
    // A row is only ever written over one that has been read.
    if (!this.rows.has(key)) return Boolean(this.get(key));
    if (!this.#before.has(key)) this.#before.set(key, this.rows.get(key));
    return super.put(key, text, tags, at);
  }

  outdate() {}

  /** Gives the new rows, and puts back the old. */
  takeWrites() {
    const written = [...this.#before.keys()].flatMap((key) => this.rows.get(key) ?? []);
    for (const [key, row] of this.#before) this.rows.set(key, row);
    this.#before.clear();
    return written;
  }
}

/**
 * Runs `work` until it has had every row that it asks for, then stores what that run wrote.
 * @template Result
 * @param {(cache: Cache) => Result} work
 * @param {{ readsAll?: boolean }} [options] for work on thousands of rows, which then runs once
 * @returns {Promise<{ result: Result, unsaved: Row[] }>}
 */
export async function batch(work, { readsAll } = {}) {
  await flush();
  const draft = readsAll ? await FullCopy.read() : new Draft();
  for (;;) {
    const result = work(draft);
    const rows = draft.takeWrites();
    if (draft.isWaiting) await draft.fetch();
    else if (rows.length === 0) return { result, unsaved: [] };
    else {
      const unsaved = await store(rows);
      await reloadEverywhere();
      return { result, unsaved };
    }
  }
}

/**
 * Gives the rows that will not outlast the page.
 * @param {Row[]} rows
 */
async function store(rows) {
  const database = await connect();
  if (!database || rows.length <= MOST_ROWS_FOR_JOURNAL) {
    for (const row of rows) write(row);
    await flush();
    if (rows.some(({ text }) => !text)) device.isNearlyFull = false;
    return rows.filter(({ key }) => !isSaved(key));
  }
  try {
    const overtaken = await writeRows(database, rows);
    device.isNearlyFull = false;
    return overtaken;
  } catch (error) {
    if (!isQuotaError(error)) throw error;
    device.isNearlyFull = true;
    return rows;
  }
}
