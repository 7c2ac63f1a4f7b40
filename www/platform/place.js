// Where the board finds itself: in its own page, in a frame, or in someone else's page.

/** @import { Context } from "../types.js" */

export const isFramed = window !== window.top;

/**
 * Whether this board is the game's own page, as opposed to an element in another.
 * @param {Pick<Context, "host">} context
 */
export const isHome = (context) => context.host.hasAttribute("data-home");

/**
 * Whether this is the whole site in a tab of its own. The single file has no manifest.
 * @param {Context} context
 */
export const isInstallable = (context) =>
  isHome(context) && !isFramed && document.querySelector("link[rel=manifest]") !== null;

/**
 * The language tag of the element, or of the page around it.
 * @param {HTMLElement} host
 */
export const hostLanguage = (host) => host.closest("[lang]")?.getAttribute("lang");
