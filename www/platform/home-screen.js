import { isInstallable } from "./place.js";

/** On an iPad or iPhone, opened from its icon. */
export const isHomeScreenApp = Reflect.get(navigator, "standalone") === true;

/**
 * Whether adding this page to the Home Screen would make an app of it. Any other page becomes a bookmark.
 * @param {import("../types.js").Context} context
 */
export const canInstall = (context) =>
  isInstallable(context) &&
  navigator.maxTouchPoints > 0 &&
  !isHomeScreenApp &&
  !matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches;
