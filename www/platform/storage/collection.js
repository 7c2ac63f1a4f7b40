import { batch } from "./batch.js";
import { findRows, readRow } from "./database.js";

/** @param {string | undefined} text */
function parse(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {}
}

/**
 * Plain values under keys, such as people or progress. Every collection is in the backup, where the
 * later write of a key wins.
 * @template {{ version: number }} Value
 * @param {string} name
 * @param {number} [version] values in any other are neither given out nor written over
 */
export function collection(name, version = 1) {
  const prefix = `reversi:${name}:`;
  /**
   * @param {string | undefined} text
   * @returns {Value | undefined}
   */
  const read = (text) => [parse(text)].find((value) => value?.version === version);

  return {
    /** @param {string} key */
    get: async (key) => read((await readRow(prefix + key))?.text),

    /**
     * The values whose keys start like this, in the order of their keys.
     * @returns {Promise<Map<string, Value>>}
     */
    async all(start = "") {
      const rows = await findRows(prefix + start, "", Number.POSITIVE_INFINITY);
      const entries = rows.map(({ key, text }) => /** @type {const} */ ([key.slice(prefix.length), read(text)]));
      return new Map(entries.flatMap(([key, value]) => (value ? [[key, value]] : [])));
    },

    /**
     * Resolves to whether it was saved. Fields that `value` leaves out stay, as a later release may have
     * added them: clear one with null.
     * @param {string} key
     * @param {Value} value
     */
    async put(key, value) {
      const { result, unsaved } = await batch((cache) => {
        const old = parse(cache.get(prefix + key));
        if (old?.version > version) return false;
        return cache.put(prefix + key, JSON.stringify({ ...old, ...value }), [prefix + key]);
      });
      return result && unsaved.length === 0;
    },

    /** @param {string} key */
    async delete(key) {
      await batch((cache) => cache.put(prefix + key, undefined, []));
    },
  };
}
