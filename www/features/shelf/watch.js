import { isFramed, isHome } from "../../platform/place.js";
import { device } from "../../platform/storage/device.js";

/** @import { Context, Watcher } from "./context.js" */

/**
 * Opens files that are dropped on the board, and says when something is not being kept.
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

  // Offline and with nothing stored, these cannot load; the game goes on.
  const safety = () => import("./safety.js").catch(() => {});
  let hasWarned = false;
  const warn = () => {
    hasWarned ||= Boolean(device.trouble) || device.isNearlyFull;
    if (hasWarned) safety().then((loaded) => loaded?.warn(context));
  };
  device.addEventListener("change", warn, { signal: context.signal });

  let { id } = context.snapshot.live;
  let hasMoved = false;
  return ({ events, live }) => {
    if (events.some(({ type }) => type === "move")) {
      context.notes.hide("backup");
      // Firefox asks the user, which only the game's own page may cause.
      if (!hasMoved && isHome(context) && !isFramed) navigator.storage?.persist?.().catch(() => {});
      hasMoved = true;
    }
    if (live.id === id) return;
    id = live.id;
    warn();
  };
}
