/** @import { Theme } from "../../types.js" */

const DARK = matchMedia("(prefers-color-scheme: dark)");
const FORCED = matchMedia("(forced-colors: active)");
const MORE_CONTRAST = matchMedia("(prefers-contrast: more)");

/**
 * The colors to use: the theme, or for "auto" what the device asks for.
 * @param {Theme} theme
 */
export function schemeFor(theme) {
  if (FORCED.matches) return "contrast";
  if (theme !== "auto") return theme;
  if (MORE_CONTRAST.matches) return "contrast";
  return DARK.matches ? "dark" : "light";
}

/**
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function onSchemeChange(changed, signal) {
  for (const query of [DARK, FORCED, MORE_CONTRAST]) query.addEventListener("change", changed, { signal });
}
