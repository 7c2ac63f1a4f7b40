import { isFramed, isHome, isInForeignFrame } from "../../platform/place.js";
import { device } from "../../platform/storage/device.js";

/** @import { Context, Watcher } from "../../types.js" */

/**
 * Opens files that are dropped on the board, and says when something is not being kept.
 * @param {Context} context
 * @returns {Watcher}
 */
export default function watch(context) {
  const { t, notes, host, signal } = context;
  /** @param {DragEvent} event */
  function takeFiles(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") context.open("records/import", [...event.dataTransfer.files]);
  }
  if (context.snapshot.mode === "play") {
    host.addEventListener("dragover", takeFiles, { signal });
    host.addEventListener("drop", takeFiles, { signal });
  }

  // Guests keep nothing on the device, so its troubles are not theirs.
  if (context.visit) return () => {};

  function showTrouble() {
    const { trouble } = device;
    if (!trouble) return notes.hide("storage");
    // With the database out of reach, a backup would lack what is in it.
    const offer =
      trouble === "lost"
        ? { label: () => t("shelf-reload"), run: () => location.reload() }
        : { label: () => t("shelf-back-up"), run: () => context.open("shelf/backup") };
    notes.show("storage", () => t(`shelf-trouble-${trouble}`), offer);
  }
  function warn() {
    // In such a frame, Share offers the game a tab of its own.
    if (!device.trouble || (device.trouble === "blocked" && isInForeignFrame())) notes.hide("storage");
    else context.load().then(showTrouble, console.warn);
  }
  device.addEventListener("trouble", warn, { signal });
  warn();

  let { id } = context.snapshot.live;
  let hasMoved = false;
  return ({ events, live }) => {
    if (!hasMoved && events.some(({ type }) => type === "move")) {
      // Firefox asks the user, which only the game's own page may cause.
      if (isHome(context) && !isFramed) navigator.storage?.persist?.().catch(() => {});
      hasMoved = true;
    }
    // A note that was closed comes back with the next game.
    if (live.id !== id) warn();
    id = live.id;
  };
}
