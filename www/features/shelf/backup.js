import { datedName, saveFile } from "../../platform/files.js";
import { loadShelf } from "./module.js";

/** @import { Merged, Shelf } from "../../module/index.js" */
/** @import { Context } from "./context.js" */

/**
 * Whether the game fills a browser tab on a touch device.
 * @param {Context} context
 */
export const canInstall = (context) =>
  navigator.maxTouchPoints > 0 &&
  location.protocol !== "file:" &&
  window === window.top &&
  context.host.offsetHeight >= 0.9 * innerHeight &&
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

/**
 * Shows a note above the board, if Rust says that it is time for one.
 * @param {Context} context
 */
export async function remind(context) {
  const pause = context.snapshot.live.saved;
  const [shelf] = await Promise.all([loadShelf(), context.load()]);
  const { id, game } = context.snapshot.live.saved;
  // A note can move the board, so it must not arrive once play has gone on.
  if (context.signal.aborted || id !== pause.id || game.moves !== pause.game.moves) return;

  const own = context.words.shelf;
  const { notes } = context;
  const suggest = () => {
    const suggestion = shelf.remind(canInstall(context));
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
