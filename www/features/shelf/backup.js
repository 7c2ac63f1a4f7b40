import { datedName, saveFile } from "../../platform/files.js";
import { backupText, noteBackup, restoreText } from "./games.js";

/** @import { Context, Merged } from "./context.js" */

/** The same as in `crates/hall/src/shelf/backup.rs`, where it is too late: the file has been read by then. */
const MOST_BYTES = 256 * 1024 * 1024;

/**
 * Saves all that this device keeps, and says what became of it.
 * @param {Context} context
 */
export async function saveBackup({ words }) {
  const name = datedName("reversi-shelf", "json");
  if (!(await saveFile(name, new Blob([await backupText()], { type: "application/json" }))))
    return words.shelf.notBackedUp;
  await noteBackup();
  return words.shelf.backedUp(name);
}

/**
 * Merges a backup in, and says what became of it.
 * @param {Context} context
 * @param {Blob} file
 */
export async function restoreBackup(context, file) {
  const { notRestored } = context.words.shelf;
  if (file.size > MOST_BYTES) return notRestored.too_large;
  const records = await import("../../module/index.js");
  await records.default();
  const text = records.text_of(new Uint8Array(await file.arrayBuffer())) ?? "";
  const restored = await restoreText(text);
  if ("Err" in restored) return notRestored[restored.Err];
  const { games, has_club } = restored.Ok;
  const said = [mergedText(context, games), ...(has_club ? [context.words.shelf.clubRestored] : [])];
  return said.join(context.common.betweenSentences);
}

/**
 * What became of games that were offered to the shelf.
 * @param {Context} context
 * @param {Merged} merged
 */
export function mergedText({ words, common }, merged) {
  const own = words.shelf;
  const sentences = { ...own.merged, unreadable: own.unreadable };
  const kinds = /** @type {const} */ (["added", "updated", "known", "unreadable", "not_saved"]);
  const said = kinds.filter((kind) => merged[kind] > 0).map((kind) => sentences[kind](merged[kind]));
  return said.join(common.betweenSentences) || own.merged.nothing;
}
