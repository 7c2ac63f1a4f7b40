// What the shelf's screens ask of the archive.
import { withArchive } from "../../platform/archive.js";

/** @import { GameData, Merged, NotRestored, Page, Shelved, Suggestion } from "./context.js" */

const FIRST_STRETCH = 20;
const SEARCHED_STRETCH = 500;

/**
 * @param {Parameters<typeof withArchive<string>>[0]} question
 * @returns {Promise<any>}
 */
const ask = async (question) => JSON.parse((await withArchive(question)).result);

/**
 * The games that match, the latest first, a stretch at a time. A stretch may be empty.
 * @param {string} query
 * @returns {AsyncGenerator<Shelved[], Shelved[]>} the last stretch is the one that it returns
 */
export async function* shelvedGames(query) {
  for (let after = ""; ; ) {
    /** @type {Page} */
    const { games, next } = await ask((archive) =>
      archive.page(query, after, query ? SEARCHED_STRETCH : FIRST_STRETCH),
    );
    if (next === null) return games;
    yield games;
    after = next;
  }
}

export const countGames = async () => (await withArchive((archive) => archive.length())).result;

export const countUnreadable = async () => (await withArchive((archive) => archive.unreadable())).result;

/**
 * @param {number} id
 * @returns {Promise<GameData | null>}
 */
export const readGame = (id) => ask((archive) => archive.game(id));

/** @param {number} id */
export const deleteGame = (id) => withArchive((archive) => archive.delete(id));

/** @param {number} id */
export const putBack = (id) => withArchive((archive) => archive.put_back(id));

/**
 * What Rust merged, as it turned out once the storage had answered.
 * @param {Merged} merged
 * @param {unknown[]} unsaved
 * @returns {Merged}
 */
function asSaved(merged, unsaved) {
  const not_saved = Math.min(unsaved.length, merged.added + merged.updated);
  const updated = Math.min(merged.updated, merged.added + merged.updated - not_saved);
  return { ...merged, not_saved, updated, added: merged.added + merged.updated - not_saved - updated };
}

/**
 * Shelves games from a record, each once. Also gives the id of the last one.
 * @param {GameData[]} games
 * @returns {Promise<[Merged, number | null]>}
 */
export async function keepGames(games) {
  const json = JSON.stringify(games);
  const { result, unsaved } = await withArchive((archive) => archive.keep(json));
  const [merged, last] = JSON.parse(result);
  return [asSaved(merged, unsaved), last];
}

/**
 * @param {string} text
 * @returns {Promise<{ Ok: Merged } | { Err: NotRestored }>}
 */
export async function restoreText(text) {
  const { result, unsaved } = await withArchive((archive) => archive.restore(text));
  const restored = JSON.parse(result);
  return restored.Ok ? { Ok: asSaved(restored.Ok, unsaved) } : restored;
}

export const backupText = async () => (await withArchive((archive) => archive.backup())).result;

export const noteBackup = () => withArchive((archive) => archive.backed_up());

/**
 * What would make the shelf safer.
 * @param {boolean} canInstall
 * @returns {Promise<Suggestion | null>}
 */
export const suggestion = (canInstall) => ask((archive) => archive.suggestion(canInstall));

/**
 * The same, if it is time to say so unasked.
 * @param {boolean} canInstall
 * @returns {Promise<Suggestion | null>}
 */
export const reminder = (canInstall) => ask((archive) => archive.remind(canInstall));
