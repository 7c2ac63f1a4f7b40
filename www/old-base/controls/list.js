import { ChevronRight } from "lucide";
import { h } from "../../dom.js";
import { icon } from "./icon.js";
import { newId } from "./ids.js";

/** @import { Icon } from "./icon.js" */

/**
 * Items, switches or any other rows on one card.
 * @param {(Node | false | null | undefined)[]} rows
 */
export const list = (...rows) => h("div", { class: "list" }, ...rows);

/**
 * An icon on a tinted square.
 * @param {Icon} shapes
 */
export const badge = (shapes) => h("span", { class: "badge" }, icon(shapes));

/**
 * @typedef {object} Item
 * @property {Node | string} title its name for a screen reader. Put a person's own text in a `bdi`
 * @property {Node | string | false} [hint] its description
 * @property {Icon} [icon]
 * @property {Node} [lead] in place of the icon: a mark, a disc or a small board
 * @property {Node | string | false} [end] in place of the chevron. False for an item that acts at once
 * @property {() => unknown} [run] makes the whole row a button
 * @property {string} [href] makes it a link
 */

/** @param {Item} item */
export function item({ title, hint, icon: shapes, lead, end, run, href }) {
  const id = newId();
  // A control is named by its title alone, and its hint is heard after that.
  const described = Boolean(hint && (run || href));
  const names = { "aria-describedby": described && id };
  const content = [
    lead ?? (shapes && badge(shapes)),
    h(
      "span",
      { class: "label" },
      h("b", {}, title),
      hint && h("small", { id, "aria-hidden": described && "true" }, hint),
    ),
    end ?? ((run || href) && h("span", { class: "chevron" }, icon(ChevronRight))),
  ];
  if (run) return h("button", { type: "button", class: "item", ...names, onclick: () => run() }, ...content);
  return href ? h("a", { class: "item", href, ...names }, ...content) : h("div", { class: "item" }, ...content);
}
