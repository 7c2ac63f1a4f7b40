import { h } from "../dom.js";

const NAMES = /** @type {const} */ (["felt", "grid", "frame", "label", "dark", "light", "signal"]);

/** @typedef {Record<(typeof NAMES)[number], string>} Palette */

/**
 * Hidden nodes that carry the board's colors, so that CSS alone decides them.
 * Each has a short transition, which tells us when a theme or the host page changes one.
 * @param {() => void} changed
 */
export function createSwatches(changed) {
  const swatches = NAMES.map((name) => h("i", { class: name }));
  const element = h("div", { class: "swatches", ontransitionend: changed }, ...swatches);
  const read = () =>
    /** @type {Palette} */ (
      Object.fromEntries(swatches.map((swatch) => [swatch.className, getComputedStyle(swatch).color]))
    );
  return { element, read };
}
