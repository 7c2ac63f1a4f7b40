/** @import { Storage } from "../types.js" */

/**
 * Stands in for storage that the browser blocks, for as long as the page is open.
 * @returns {Storage}
 */
function memoryStorage() {
  /** @type {Map<string, string>} */
  const values = new Map();
  return {
    get: (key) => values.get(key) ?? null,
    set(key, text) {
      values.set(key, text);
      return false;
    },
    remove: (key) => values.delete(key),
    keys: () => [...values.keys()],
  };
}

/**
 * @template Result
 * @param {() => Result} use
 * @param {Result} otherwise
 */
function guarded(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

/** @type {Storage} */
const browserStorage = {
  get: (key) => guarded(() => localStorage.getItem(key), null),
  set: (key, text) =>
    guarded(() => {
      localStorage.setItem(key, text);
      return true;
    }, false),
  remove: (key) => guarded(() => localStorage.removeItem(key), undefined),
  keys: () => guarded(() => Object.keys(localStorage), []),
};

/** Whether the browser refuses even to read storage, as in a sandboxed frame. */
export const storageIsBlocked = guarded(() => localStorage.getItem("reversi:settings") === undefined, true);

/** Text under keys, for Rust to read and write. Nothing here knows the format. */
export const storage = storageIsBlocked ? memoryStorage() : browserStorage;
