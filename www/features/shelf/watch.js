/** @import { Context, Watcher } from "./context.js" */

/**
 * Opens files that are dropped on the board, and suggests a backup at a pause between games.
 * @param {Context} context
 * @returns {Watcher}
 */
export default function watch(context) {
  /** @param {DragEvent} event */
  function takeFiles(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") context.open("shelf/import", [...event.dataTransfer.files]);
  }
  if (context.snapshot.mode === "play") {
    context.host.addEventListener("dragover", takeFiles, { signal: context.signal });
    context.host.addEventListener("drop", takeFiles, { signal: context.signal });
  }

  return ({ events, notice, save_failed }) => {
    if (events.some(({ type }) => type === "move")) context.notes.hide("backup");
    const isPause = notice?.kind === "put_aside" || events.some(({ type }) => type === "end");
    // Offline, the suggestion can wait for the next pause.
    if (isPause && !save_failed) import("./backup.js").then(({ remind }) => remind(context)).catch(() => {});
  };
}
