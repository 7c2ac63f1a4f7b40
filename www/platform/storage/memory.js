// Rows in memory: for a browser with no database, and for a copy to look at while the database takes no writes.

/** @import { Row, Transaction } from "./types.js" */

/**
 * @param {Map<string, Row>} rows
 * @param {(writes: Map<string, Row | undefined>) => void} [keep] makes a commit last, or throws
 * @returns {Transaction}
 */
export function inMemory(rows, keep) {
  const draft = new Map(rows);
  /** @type {Map<string, Row | undefined>} */
  const writes = new Map();
  return {
    get: async (key) => draft.get(key),
    async find(byTag, prefix, after, limit) {
      const named = [...draft.values()].flatMap((row) => (byTag ? row.tags : [row.key]).map((name) => ({ name, row })));
      const found = named.filter(({ name }) => name.startsWith(prefix) && (!after || name > prefix + after));
      found.sort((one, other) => (one.name < other.name ? -1 : 1));
      return found.slice(0, limit).map(({ row }) => row);
    },
    put(key, text, tags) {
      draft.set(key, { key, text, tags });
      writes.set(key, draft.get(key));
    },
    remove(key) {
      if (draft.delete(key)) writes.set(key, undefined);
    },
    async commit() {
      keep?.(writes);
      for (const [key, row] of writes) row ? rows.set(key, row) : rows.delete(key);
    },
    abort() {},
    get hasWritten() {
      return writes.size > 0;
    },
  };
}
