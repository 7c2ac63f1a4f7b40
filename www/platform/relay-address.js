// Which relay this board would invite others to. There is none until someone names one.
import { homeAddress } from "./address.js";

/** @import { Context } from "../types.js" */

/** An organizer puts it beside index.html. No release has one, so no upload replaces it. */
export const SETTINGS_FILE = "reversi-settings.json";
/** An invitation has no room for more. */
const LONGEST_ADDRESS = 255;
const PATIENCE_MS = 4000;

/**
 * A relay's address in one spelling, if this is one.
 * @param {string} typed with or without "https://" and a last slash
 * @param {string | URL} [base] for one that starts with a dot or a slash
 */
export function relayAt(typed, base) {
  const text = typed.normalize("NFKC").trim();
  if (/\s/.test(text)) return undefined;
  try {
    const url = new URL(/^([a-z]+:(?!\d)|[./])/i.test(text) ? text : `https://${text}`, base);
    const address = (url.origin + url.pathname).replace(/\/+$/, "");
    return /^https?:$/.test(url.protocol) && !url.username && address.length <= LONGEST_ADDRESS ? address : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The relay that the board's attribute names, or else the site's settings file.
 * @param {Context} context
 */
export async function siteRelay(context) {
  const given = context.host.getAttribute("relay");
  if (given) return relayAt(given, document.baseURI);
  const request = new AbortController();
  setTimeout(() => request.abort(), PATIENCE_MS);
  try {
    const file = new URL(SETTINGS_FILE, homeAddress(context));
    const response = await fetch(file, { cache: "no-store", signal: request.signal });
    return relayAt((await response.json()).relay, file);
  } catch {
    return undefined;
  }
}

/**
 * The player's own choice comes before the site's.
 * @param {Context} context
 */
export const chosenRelay = async (context) => relayAt(context.snapshot.settings.relay ?? "") ?? siteRelay(context);
