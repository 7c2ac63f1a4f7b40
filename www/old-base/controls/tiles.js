import { h } from "../../dom.js";
import { badge } from "./list.js";

/**
 * A grid of as many columns as fit.
 * @param {(Node | false | null | undefined)[]} content
 */
export const tiles = (...content) => h("div", { class: "tiles" }, ...content);

/**
 * A large button with a picture over its word.
 * @param {object} tile
 * @param {string} tile.label
 * @param {() => unknown} tile.run
 * @param {string | false} [tile.hint]
 * @param {import("./icon.js").Icon} [tile.icon]
 * @param {Node} [tile.lead] in place of the icon
 * @param {boolean} [tile.chosen] for one that is on or off
 */
export const tile = ({ label, run, hint, icon, lead, chosen }) =>
  h(
    "button",
    { type: "button", class: "tile", "aria-pressed": chosen?.toString(), onclick: () => run() },
    lead ?? (icon && badge(icon)),
    h("bdi", {}, label),
    hint && h("small", {}, hint),
  );
