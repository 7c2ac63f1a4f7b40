import { html } from "./html.js";
import { badge } from "./list.js";
import { press } from "./surface.js";

/** @import { Content } from "./html.js" */

/**
 * A grid of as many columns as fit.
 * @param {Content[]} content
 */
export const tiles = (...content) => html`<div class="tiles">${content}</div>`;

/**
 * A large button with a picture over its word.
 * @param {object} tile
 * @param {string} tile.label
 * @param {() => unknown} tile.run
 * @param {Content} [tile.hint]
 * @param {import("./icon.js").Icon} [tile.icon]
 * @param {Content} [tile.lead] in place of the icon
 * @param {boolean} [tile.chosen] for one that is on or off
 */
export const tile = ({ label, run, hint, icon, lead, chosen }) =>
  html`<button type="button" class="tile" aria-pressed=${chosen} @click=${press(run)}>${[
    lead ?? (icon && badge(icon)),
    html`<bdi>${label}</bdi>`,
    hint && html`<small>${hint}</small>`,
  ]}</button>`;
