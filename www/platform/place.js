// Where the board finds itself: in its own page, in a frame, or in someone else's page.

/** @import { Context } from "../types.js" */

export const isFramed = window !== window.top;

/** A preview, which reads and keeps nothing. */
export const isTrial = isFramed && /[#&]trial\b/.test(location.hash);

/**
 * Whether this board is the game's own page, as opposed to an element in another.
 * @param {Pick<Context, "host">} context
 */
export const isHome = (context) => context.host.hasAttribute("data-home");

/**
 * Whether this is the whole site in a tab of its own. The single file has no manifest.
 * @param {Pick<Context, "host">} context
 */
export const isInstallable = (context) =>
  isHome(context) && !isFramed && document.querySelector("link[rel=manifest]") !== null;

/**
 * The language tag of the element, or of someone else's page around it.
 * @param {HTMLElement} host
 */
export const hostLanguage = (host) => (isHome({ host }) ? host : host.closest("[lang]"))?.getAttribute("lang");

/** Safari drops a frame's storage when it quits, if the page around it is another site's. */
export function isInForeignFrame() {
  try {
    return window.top?.origin !== window.origin;
  } catch {
    return true;
  }
}
