// Where the board finds itself: in its own page, in a frame, or in someone else's page.

/** @import { App } from "../types.js" */

export const isFramed = window !== window.top;

/**
 * Whether this board is the game's own page, as opposed to an element in another.
 * @param {App} app
 */
export const isHome = (app) => app.host.hasAttribute("data-home");

/**
 * Whether this is the whole site in a tab of its own. The single file has no manifest.
 * @param {App} app
 */
export const isInstallable = (app) => isHome(app) && !isFramed && document.querySelector("link[rel=manifest]") !== null;
