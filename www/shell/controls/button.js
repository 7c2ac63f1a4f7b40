import { html } from "./html.js";
import { icon } from "./icon.js";
import { press } from "./surface.js";

/** @import { Content } from "./html.js" */
/** @import { Icon } from "./icon.js" */

/**
 * @typedef {object} Button
 * @property {string} label
 * @property {() => unknown} run return its promise: until that settles, further presses do nothing
 * @property {Icon} [icon]
 * @property {string} [id] tells it from its neighbors, so that it keeps the focus as they come and go
 * @property {boolean} [primary] the one main button of its screen
 * @property {"outline" | "quiet" | "danger"} [kind] for a button on a card
 * @property {boolean} [dimmed] it looks unavailable, but a press still reaches `run`, which can say why
 * @property {boolean} [disabled] it looks the same and does nothing, but can keep the focus
 * @property {boolean} [repeats] quick taps are meant, as when stepping through a game
 * @property {boolean} [focus] it takes the focus as it appears
 * @property {boolean} [asks] the same, and it answers the status line's question
 */

/** @param {Button} button */
export const button = ({ label, run, icon: shapes, id, primary, kind, dimmed, disabled, repeats, focus, asks }) =>
  html`<button type="button" class=${primary ? "primary" : kind} data-action=${id} ?data-repeats=${repeats}
    aria-disabled=${(dimmed || disabled) && "true"} aria-describedby=${asks && "status"} ?data-takes-focus=${focus || asks}
    @click=${!disabled && press(run)}>${shapes && icon(shapes)}<span>${label}</span></button>`;

/**
 * A round button, for the few icons that everyone knows. Only a screen reader hears its label.
 * @param {{ icon: Icon, label: string, run(): unknown, pressed?: boolean }} button
 */
export const iconButton = ({ icon: shapes, label, run, pressed }) =>
  html`<button type="button" class="round" aria-label=${label} title=${label} aria-pressed=${pressed}
    @click=${press(run)}>${icon(shapes)}</button>`;

/**
 * Buttons side by side, or one above the other where there is no room.
 * @param {Content[]} buttons
 */
export const buttonRow = (...buttons) => html`<div class="row">${buttons}</div>`;
