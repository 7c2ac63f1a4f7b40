// The records wasm, which the page loads with the first sheet that needs it.
import init, { Collection, Shelf } from "../../module/index.js";
import { once } from "../../once.js";
import { storage } from "../../platform/storage.js";

export const loadShelf = once(async () => {
  await init();
  return new Shelf(storage);
});

/**
 * A file's bytes. Of one that is too large, only enough is read for Rust to say so.
 * @param {File} file
 */
export const bytesOf = async (file) => new Uint8Array(await file.slice(0, Collection.max_bytes() + 1).arrayBuffer());
