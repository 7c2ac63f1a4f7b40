// IndexedDB, as rows of text. Rust owns what is in them.
import { openDB } from "idb";
import { isTrial } from "../place.js";

/**
 * @typedef {object} Row
 * @property {string} key
 * @property {string} [text] none if the row is to be removed
 * @property {string[]} tags what it is found by
 * @property {number} at when it was written; always later than the row that it replaced
 * @property {number} by the tab that wrote it
 * @property {number} [base] for a game, the `at` of the latest row from another tab that its writer had seen
 */

/**
 * The start of a result's tag, as in `crates/saved/src/tags.rs`. The database counts by reading each row, so
 * how many have each of these is kept in a row of its own, under that start.
 */
const RESULT = /^(pair|series)\/.*\/(first|second|draw)\//;

/** Rows that the database does not have yet. Every answer takes them in. @type {Map<string, Row>} */
export const unwritten = new Map();

/** @type {Promise<import("idb").IDBPDatabase | undefined> | undefined} */
let connection;

/** Safari drops the connection of a page that has been in the background. */
function disconnect() {
  connection?.then((database) => database?.close());
  connection = undefined;
}

// Naming no version opens a later release's database too.
const open = async () =>
  openDB("reversi", undefined, {
    upgrade: (database) =>
      database.createObjectStore("rows", { keyPath: "key" }).createIndex("tags", "tags", { multiEntry: true }),
    blocking: disconnect,
    terminated: disconnect,
  });

/** The database, unless the browser has none or forbids it. */
export function connect() {
  connection ??= isTrial ? Promise.resolve(undefined) : open().catch(() => undefined);
  return connection;
}

/**
 * @param {string} prefix
 * @param {string} [after]
 */
const range = (prefix, after) => IDBKeyRange.bound(after || prefix, `${prefix}\uffff`, Boolean(after));

/**
 * @param {Row | undefined} row
 * @param {string} prefix
 */
export const tagOf = (row, prefix) => row?.tags.find((tag) => tag.startsWith(prefix)) ?? "";

/**
 * @param {string} key
 * @returns {Promise<Row | undefined>}
 */
export async function readRow(key) {
  const stored = await (await connect())?.get("rows", key);
  return unwritten.get(key) ?? stored;
}

/**
 * The rows with a tag that starts with `prefix` and sorts after `after`, in the order of those tags.
 * @param {string} prefix
 * @param {string} after
 * @param {number} limit
 */
export async function findRows(prefix, after, limit) {
  const most = Math.min(limit + unwritten.size, 2 ** 32 - 1);
  /** @type {Row[]} */
  const stored = (await (await connect())?.getAllFromIndex("rows", "tags", range(prefix, after), most)) ?? [];
  const waiting = [...unwritten.values()].filter((row) => tagOf(row, prefix) > after);
  const rows = stored.filter(({ key }) => !unwritten.has(key)).concat(waiting);
  return rows.sort((one, other) => (tagOf(one, prefix) < tagOf(other, prefix) ? -1 : 1)).slice(0, limit);
}

/**
 * How many rows but the one under `except` have such a tag.
 * @param {string} prefix
 * @param {string} except
 */
export async function countRows(prefix, except) {
  const store = (await connect())?.transaction("rows").store;
  const waiting = [...unwritten.values()].filter(({ key }) => key !== except);
  /** @param {(Row | undefined)[]} rows */
  const tagged = (rows) => rows.filter((row) => tagOf(row, prefix)).length;
  const [stored = 0, ...outdated] = await Promise.all([
    store?.get(prefix).then((kept) => kept?.count ?? store.index("tags").count(range(prefix))),
    ...[except, ...waiting.map(({ key }) => key)].map((key) => store?.get(key)),
  ]);
  return stored - tagged(outdated) + tagged(waiting);
}

/**
 * Writes rows as one, and gives those that it left out because another tab had got there first.
 * @param {import("idb").IDBPDatabase} database
 * @param {Row[]} rows
 */
export async function writeRows(database, rows) {
  try {
    const { store, done } = database.transaction("rows", "readwrite", { durability: "strict" });
    /** @type {Map<string, number>} */
    const changes = new Map();
    /** @type {(row: Row | undefined, by: number) => void} */
    const count = (row, by) => {
      for (const tag of row?.tags ?? []) {
        const key = RESULT.exec(tag)?.[0];
        if (key) changes.set(key, (changes.get(key) ?? 0) + by);
      }
    };
    // Most rows of a restore are new, and need no question each.
    const keys = rows.length > 1000 && new Set(await store.getAllKeys());
    /** @param {Row} row */
    const write = async (row) => {
      /** @type {Row | undefined} */
      const stored = keys && !keys.has(row.key) ? undefined : await store.get(row.key);
      if (stored && (stored.at > row.at || (stored.by !== row.by && stored.at > (row.base ?? row.at)))) return [row];
      count(stored, -1);
      count(row, 1);
      await (row.text === undefined ? store.delete(row.key) : store.put(row));
      return [];
    };
    /** @param {[key: string, by: number]} change */
    const recount = async ([key, by]) =>
      by && store.put({ key, tags: [], at: 0, count: ((await store.get(key))?.count ?? 0) + by });
    const written = Promise.all(rows.map(write));
    await Promise.all([written.then(() => Promise.all([...changes].map(recount))), done]);
    return (await written).flat();
  } catch (error) {
    disconnect();
    throw error;
  }
}
