// Notes about what is at risk: storage that fails, and games that are in no backup.
import { canInstall } from "../../platform/home-screen.js";
import { isInForeignFrame } from "../../platform/place.js";
import { device } from "../../platform/storage/device.js";
import { saveBackup } from "./backup.js";
import { reminder } from "./games.js";

/** @import { Context } from "./context.js" */

/**
 * What is not being kept and why, if anything.
 * @param {Context} context
 */
export function troubleText({ words }) {
  const trouble = device.trouble ?? (device.isNearlyFull && "full");
  return trouble ? words.shelf.trouble[trouble] : "";
}

/**
 * @param {Context} context
 * @param {string} id of the note
 * @param {() => unknown} after
 */
const backupOffer = (context, id, after) => ({
  label: context.words.shelf.backUp,
  async run() {
    context.notes.show(id, await saveBackup(context));
    after();
  },
});

/** @param {Context} context */
export async function warn(context) {
  // There, Share offers the game a tab of its own.
  if (device.trouble === "blocked" && isInForeignFrame()) return;
  await context.load();
  const text = troubleText(context);
  if (text)
    context.notes.show(
      "storage",
      text,
      backupOffer(context, "backup", () => warn(context)),
    );
  else context.notes.hide("storage");
}

/**
 * Suggests a backup or the Home Screen, if Rust says that it is time.
 * @param {Context} context
 */
export async function remind(context) {
  const { id } = context.snapshot.live;
  const [due] = await Promise.all([!device.trouble && reminder(canInstall(context)), context.load()]);
  const { live } = context.snapshot;
  if (!due || context.signal.aborted || live.id !== id || live.game.moves !== "") return;
  const offer = due === "backup" ? backupOffer(context, "backup", () => remind(context)) : undefined;
  context.notes.show("backup", context.words.shelf.suggestion[due], offer);
}
