// The shelf module: the Rust for all that outlasts a game.
import load, { Archive } from "../../generated/shelf/shelf.js";
import { once } from "../once.js";
import { batch } from "./storage/batch.js";

export { Game, preset } from "../../generated/shelf/shelf.js";

/** Call before using this file's other exports. `withArchive` does so itself. */
export const loadShelfModule = once(() => load());

/**
 * Has Rust read or change the archive. `work` may run several times, so it must do nothing else.
 * @template Result
 * @param {(archive: Archive) => Result} work
 * @param {Parameters<typeof batch>[1]} [options]
 */
export async function withArchive(work, options) {
  await loadShelfModule();
  return batch((cache) => {
    const archive = new Archive(cache);
    try {
      return work(archive);
    } finally {
      archive.free();
    }
  }, options);
}

/**
 * The same, for a call that answers in JSON.
 * @param {(archive: Archive) => string | void} question
 * @returns {Promise<any>}
 */
export const askArchive = async (question) => JSON.parse((await withArchive(question)).result ?? "null");
