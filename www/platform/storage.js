/** @import { Storage } from "../types.js" */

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

/** @param {string} key */
const read = (key) => guarded(() => localStorage.getItem(key), null);

/**
 * What blocked or full storage would not take, for as long as the page is open. `over` is the stored
 * text that it stands in for.
 * @type {Map<string, { text: string, over: string | null }>}
 */
const held = new Map();

/**
 * @param {string} key
 * @param {string} text
 */
const write = (key, text) =>
  guarded(() => {
    localStorage.setItem(key, text);
    held.delete(key);
    return true;
  }, false);

/**
 * The text held for a key, unless another tab has written there since.
 * @param {string} key
 */
function heldText(key) {
  const entry = held.get(key);
  return entry?.over === read(key) ? entry.text : undefined;
}

/**
 * Text under keys, for Rust to read and write. Nothing here knows the format.
 * @type {Storage}
 */
export const storage = {
  get: (key) => (held.has(key) ? heldText(key) : undefined) ?? read(key),
  set(key, text) {
    if (!write(key, text)) {
      held.set(key, { text, over: read(key) });
      return false;
    }
    for (const waiting of [...held.keys()]) {
      const earlier = heldText(waiting);
      if (earlier !== undefined && !write(waiting, earlier)) break;
    }
    return true;
  },
  remove(key) {
    held.delete(key);
    guarded(() => localStorage.removeItem(key), undefined);
  },
  keys: () => [...new Set([...guarded(() => Object.keys(localStorage), []), ...held.keys()])],
  getForTab: (key) => guarded(() => sessionStorage.getItem(key), null),
  setForTab: (key, text) => guarded(() => sessionStorage.setItem(key, text), undefined),
};
