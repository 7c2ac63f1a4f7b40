import { isFramed, isHome } from "./place.js";

/**
 * Until someone chooses, sound is on for the game's own page, and off inside someone else's.
 * @param {Pick<import("../types.js").Context, "host" | "snapshot">} context
 */
export const soundIsOn = (context) => context.snapshot.settings.sound ?? (isHome(context) && !isFramed);
