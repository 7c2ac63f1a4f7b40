// Version 1 kept everything in localStorage. What is found there moves into the database.
import { withArchive } from "./archive.js";
import { unwritten } from "./storage/database.js";
import { localEntries, removeLocal, VERSION_1_PREFIX } from "./storage/journal.js";

let latest = Promise.resolve();

async function move() {
  const entries = localEntries(VERSION_1_PREFIX);
  const json = JSON.stringify(entries);
  const { unsaved } = await withArchive((archive) => archive.take_in_version_1(json), { readsAll: true });
  // What did not fit stays where it was, and is shown and backed up from memory.
  for (const row of unsaved) unwritten.set(row.key, row);
  if (unsaved.length === 0) for (const [key, text] of entries) removeLocal(key, text);
}

/** Calls take turns, so that no game is added twice. */
export function takeIn() {
  latest = latest.then(move, move);
  return latest;
}
