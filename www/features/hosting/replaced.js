// For a board with no offline copy. An upload can take its files away, so this is fetched while it still can be.
import { isFramed, isHome } from "../../platform/place.js";
import { unwritten } from "../../platform/storage/database.js";
import { device } from "../../platform/storage/device.js";
import { carry } from "../../platform/storage/journal.js";

/** @import { Context } from "./context.js" */

/** @param {string} name of a file at the top of the site */
const fetchAfresh = (name) =>
  fetch(new URL(/* @vite-ignore */ name, new URL(/* @vite-ignore */ "..", import.meta.url)), { cache: "reload" });

/** The service worker lists every file of the release that is on the host now. */
async function isReplaced() {
  const response = await fetchAfresh("sw.js");
  return response.ok && !(await response.text()).includes(new URL(import.meta.url).pathname.split("/").at(-1) ?? "");
}

const carryOverReload = () => device.trouble === "blocked" && carry([...unwritten.values()]);

/**
 * When a part fails to download because a new release has taken its place, says so and offers that release.
 * @param {Context} context
 * @returns {Promise<() => void>} to be called after every snapshot
 */
export async function watchForReplacement(context) {
  await context.load();
  async function run() {
    // The browser's copy would name the old files again.
    await fetchAfresh("embed.js").catch(() => {});
    carryOverReload();
    location.reload();
  }
  async function explain() {
    if (!(await isReplaced().catch(() => false))) return;
    context.close();
    for (const blamesConnection of ["opponent", "link"]) context.notes.hide(blamesConnection);
    const words = context.words.replaced;
    context.notes.show("download", words.note, { label: words.load, run });
  }
  addEventListener("reversi-part-failed", explain, { signal: context.signal });
  // A frame is ready for any reload. A whole tab's name could be read by the next site that it visits.
  return () => isFramed && isHome(context) && carryOverReload();
}
