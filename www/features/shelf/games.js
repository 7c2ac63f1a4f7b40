// What the shelf's screens ask of the archive.
import { askArchive as ask, withArchive } from "../../platform/archive.js";

/** @import { GameData, Merged, NotRestored, Page, Restored, Section, Suggestion } from "./context.js" */

/** For more games than this, reading the whole shelf is quicker than looking each one up. */
const MOST_LOOKED_UP = 200;

/**
 * Of the `length` games after `after` in a part of the shelf, those that match.
 * @type {(section: Section, query: string, after: string, length: number) => Promise<Page>}
 */
export const readPage = (section, query, after, length) =>
  ask((archive) => archive.page(JSON.stringify(section), query, after, length));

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

export const dropExpired = () => withArchive((archive) => archive.drop_expired());

export const dropDeleted = () => withArchive((archive) => archive.drop_deleted());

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
  const { result, unsaved } = await withArchive((archive) => archive.keep(json), {
    readsAll: games.length > MOST_LOOKED_UP,
  });
  const [merged, last] = JSON.parse(result);
  return [asSaved(merged, unsaved), last];
}

/**
 * @param {string} text
 * @returns {Promise<{ Ok: Restored } | { Err: NotRestored }>}
 */
export async function restoreText(text) {
  const { result, unsaved } = await withArchive((archive) => archive.restore(text), { readsAll: true });
  const restored = JSON.parse(result);
  if (restored.Err) return restored;
  return { Ok: { games: asSaved(restored.Ok.games, unsaved), has_club: restored.Ok.has_club && unsaved.length === 0 } };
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
