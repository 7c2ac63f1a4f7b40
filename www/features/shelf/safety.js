// Notes about storage that fails.
import { isInForeignFrame } from "../../platform/place.js";
import { device } from "../../platform/storage/device.js";
import { saveBackup } from "./backup.js";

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
