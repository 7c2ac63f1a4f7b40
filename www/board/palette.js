import { h } from "../dom.js";

const NAMES = /** @type {const} */ (["felt", "grid", "frame", "label", "dark", "light", "signal"]);

/**
 * A flat palette has no grain, sheen or shadow. Felt in a host page's own color is left exactly that color.
 * @typedef {Record<(typeof NAMES)[number], string> & { flat: boolean, hostFelt: boolean }} Palette
 */

/**
 * Hidden nodes that carry the board's colors, so that CSS alone decides them.
 * Each has a short transition, which tells us when a theme or the host page changes one.
 * @param {() => void} changed
 */
export function createSwatches(changed) {
  const swatches = NAMES.map((name) => h("i", { class: name }));
  const element = h("div", { class: "swatches", ontransitionend: changed }, ...swatches);
  /** @param {string} property */
  const isSet = (property) => getComputedStyle(element).getPropertyValue(property) !== "";
  const read = () =>
    /** @type {Palette} */ ({
      ...Object.fromEntries(swatches.map((swatch) => [swatch.className, getComputedStyle(swatch).color])),
      flat: isSet("--flat"),
      hostFelt: isSet("--reversi-board"),
    });
  return { element, read };
}
