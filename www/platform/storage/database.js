// IndexedDB, as one transaction at a time.
import { openDB } from "idb";

/** @import { Transaction } from "./types.js" */

/** Sends "closed" when the connection has gone, and "erased" when the database had to be made again. */
export const database = new EventTarget();

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let connection;
export let hasConnected = false;

/** Safari drops the connection of a page that has been in the background, at times without a word. */
export function disconnect() {
  connection?.then(
    (open) => open.close(),
    () => {},
  );
  connection = undefined;
}

function closed() {
  disconnect();
  database.dispatchEvent(new Event("closed"));
}

async function connect() {
  // Naming no version opens a later release's database too.
  const open = await openDB("reversi", undefined, {
    upgrade(empty) {
      empty.createObjectStore("rows", { keyPath: "key" }).createIndex("tags", "tags", { multiEntry: true });
      if (hasConnected) database.dispatchEvent(new Event("erased"));
    },
    blocking: closed,
    terminated: closed,
  });
  hasConnected = true;
  return open;
}

/** @returns {Promise<Transaction>} */
export async function begin() {
  connection ??= connect();
  const transaction = (await connection).transaction("rows", "readwrite", { durability: "strict" });
  const { store, done } = transaction;
  let hasWritten = false;
  /** A write that fails ends the transaction, and `done` says why. @param {Promise<unknown>} request */
  const write = (request) => {
    hasWritten = true;
    request.catch(() => {});
  };
  done.catch(() => {});
  return {
    get: (key) => store.get(key),
    find(byTag, prefix, after, limit) {
      const range = IDBKeyRange.bound(prefix + after, `${prefix}\uffff`, after !== "");
      return (byTag ? store.index("tags") : store).getAll(range, limit);
    },
    put: (key, text, tags) => write(store.put({ key, text, tags })),
    remove: (key) => write(store.delete(key)),
    commit: () => done,
    abort() {
      try {
        transaction.abort();
      } catch {}
      return transaction.error;
    },
    get hasWritten() {
      return hasWritten;
    },
  };
}
