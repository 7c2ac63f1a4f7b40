/** @import { App, Companion } from "../types.js" */

/**
 * Opens files that are dropped on the board, and suggests a backup at a pause between games.
 * @param {App} app
 * @returns {Companion}
 */
export function records(app) {
  /** @param {DragEvent} event */
  function takeFiles(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") app.open("import", [...event.dataTransfer.files]);
  }
  if (app.snapshot.mode === "play") {
    app.host.addEventListener("dragover", takeFiles, { signal: app.signal });
    app.host.addEventListener("drop", takeFiles, { signal: app.signal });
  }

  return ({ events, notice, save_failed }) => {
    if (events.some(({ type }) => type === "move")) app.screen.notes.hide("backup");
    const isPause = notice?.kind === "put_aside" || events.some(({ type }) => type === "end");
    // Offline, the suggestion can wait for the next pause.
    if (isPause && !save_failed)
      import("../sheets/records/backup.js").then(({ remind }) => remind(app)).catch(() => {});
  };
}
