import { html, styled } from "./html.js";

/** White letters have 4.5:1 contrast on each. */
const COLORS = ["#8a4430", "#2f6388", "#703487", "#2a7a47", "#80662b", "#8a3257", "#23777a", "#4a4fa0"];
const MARK_COLORS = COLORS.length;

/**
 * A person's mark. It stands beside their name, so a screen reader skips it.
 * @param {import("./html.js").Content} sign a letter or two, an emoji or an icon
 * @param {number} color any whole number from 0
 */
export const mark = (sign, color) =>
  html`<span class="mark" aria-hidden="true" ${styled({ "background-color": COLORS[color % MARK_COLORS] ?? "" })}>${sign}</span>`;
