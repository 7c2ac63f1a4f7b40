// For a board with no offline copy. An upload can take its files away, so this is fetched while it still can be.
import { isFramed, isHome } from "../../platform/place.js";
import { device, flush } from "../../platform/storage/device.js";
import { carryOverReload } from "../../platform/storage/stand-in.js";

/** @import { Context } from "../../types.js" */

/**
 * The text of a file as the host has it now, which also replaces the browser's copy.
 * @param {string} address from the top of the site
 */
async function fetchAfresh(address) {
  const site = new URL(/* @vite-ignore */ "..", import.meta.url);
  const response = await fetch(new URL(/* @vite-ignore */ address, site), { cache: "reload" });
  if (!response.ok) throw new Error(`${address} is not there`);
  return response.text();
}

/** The service worker lists every file of the release that is on the host now. */
async function isReplaced() {
  const ownName = new URL(import.meta.url).pathname.split("/").at(-1) ?? "";
  return !(await fetchAfresh("sw.js")).includes(ownName);
}

async function carryUnsaved() {
  if (device.trouble !== "blocked") return;
  await flush();
  carryOverReload();
}

/**
 * The browser's copy of the page, or of the element's script, would name the old files again. A plain reload only
 * asks whether that copy is still good, and a host that goes by date and size can say yes in error.
 * @param {Context} context
 */
async function loadNewRelease(context) {
  await fetchAfresh(isHome(context) ? location.href : "embed.js").catch(() => {});
  await carryUnsaved();
  if (!isFramed || !isHome(context)) return location.reload();
  // A frame's copy of its page is kept where no fetch can replace it.
  const address = new URL(location.href);
  address.searchParams.set("afresh", String(Date.now()));
  location.replace(address);
}

/**
 * When a part fails to download because a new release has taken its place, says so and offers that release.
 * @param {Context} context
 * @returns {Promise<() => void>} to be called after every snapshot
 */
export async function watchForReplacement(context) {
  const { t } = context;
  await context.load();
  const run = () => loadNewRelease(context);
  async function explain() {
    if (!(await isReplaced().catch(() => false))) return;
    context.close();
    for (const blamesConnection of ["opponent", "link"]) context.notes.hide(blamesConnection);
    context.notes.show("download", () => t("hosting-replaced-note"), { label: () => t("hosting-replaced-load"), run });
  }
  addEventListener("reversi-part-failed", explain, { signal: context.signal });
  // A frame is ready for any reload. A whole tab's name could be read by the next site that it visits.
  return () => isFramed && isHome(context) && carryUnsaved();
}
