import { datedName, saveFile } from "../../platform/files.js";
import { loadWords } from "../../words/index.js";
import { loadShelf } from "./module.js";

/** @import { Merged, Shelf } from "../../module/index.js" */
/** @import { App, Words } from "../../types.js" */

/**
 * Whether the game fills a browser tab on a touch device.
 * @param {App} app
 */
export const canInstall = (app) =>
  navigator.maxTouchPoints > 0 &&
  location.protocol !== "file:" &&
  window === window.top &&
  app.host.offsetHeight >= 0.9 * innerHeight &&
  !matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches;

/**
 * Saves the whole shelf, and gives the file's name.
 * @param {Shelf} shelf
 */
export function saveBackup(shelf) {
  const name = datedName("reversi-shelf", "json");
  saveFile(name, new Blob([shelf.backup()], { type: "application/json" }));
  return name;
}

/**
 * What became of games that were offered to the shelf.
 * @param {Words} words
 * @param {Merged} merged
 */
export function mergedText(words, merged) {
  const own = words.records.shelf;
  const sentences = { ...own.merged, unreadable: own.unreadable };
  const kinds = /** @type {const} */ (["added", "updated", "known", "unreadable", "not_saved"]);
  const said = kinds.filter((kind) => merged[kind] > 0).map((kind) => sentences[kind](merged[kind]));
  return said.join(words.table.betweenSentences) || own.merged.nothing;
}

/**
 * Shows a note above the board, if Rust says that it is time for one.
 * @param {App} app
 */
export async function remind(app) {
  const pause = app.snapshot.live.saved;
  const [shelf, words] = await Promise.all([loadShelf(), loadWords(app.language)]);
  const { id, game } = app.snapshot.live.saved;
  // A note can move the board, so it must not arrive once play has gone on.
  if (app.signal.aborted || id !== pause.id || game.moves !== pause.game.moves) return;

  const own = words.records.shelf;
  const { notes } = app.screen;
  const suggest = () => {
    const suggestion = shelf.remind(canInstall(app));
    if (suggestion) notes.show("backup", own.suggestion[suggestion], suggestion === "backup" ? offer : undefined);
  };
  const offer = {
    label: own.backUp,
    run() {
      notes.show("backup", own.backedUp(saveBackup(shelf)));
      suggest();
    },
  };
  suggest();
}
