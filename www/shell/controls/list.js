import { ChevronRight } from "lucide";
import { html } from "./html.js";
import { icon } from "./icon.js";
import { withId } from "./ids.js";
import { press } from "./surface.js";

/** @import { Content } from "./html.js" */
/** @import { Icon } from "./icon.js" */

/**
 * Items, switches or any other rows on one card. With no rows, it is not shown.
 * @param {Content[]} rows
 */
export const list = (...rows) => html`<div class="list">${rows}</div>`;

/**
 * An icon on a tinted square.
 * @param {Icon} shapes
 */
export const badge = (shapes) => html`<span class="badge">${icon(shapes)}</span>`;

/**
 * @typedef {object} Item
 * @property {Content} title its name for a screen reader. Put a person's own text in a `bdi`
 * @property {Content} [hint] its description
 * @property {Icon} [icon]
 * @property {Content} [lead] in place of the icon: a mark, a disc or a small board
 * @property {Content} [end] in place of the chevron. False for an item that acts at once
 * @property {() => unknown} [run] makes the whole row a button
 * @property {string} [href] makes it a link
 */

/** @param {Item} item */
export const item = ({ title, hint, icon: shapes, lead, end, run, href }) =>
  withId((id) => {
    const leads = Boolean(run || href);
    // A control is named by its title alone, and its hint is heard after that.
    const description = Boolean(hint) && leads && id;
    const small = hint && html`<small id=${description} aria-hidden=${leads && "true"}>${hint}</small>`;
    const content = [
      lead ?? (shapes && badge(shapes)),
      html`<span class="label"><b>${title}</b>${small}</span>`,
      end ?? (leads && html`<span class="chevron">${icon(ChevronRight)}</span>`),
    ];
    if (run) {
      return html`<button type="button" class="item" aria-describedby=${description} @click=${press(run)}>${content}</button>`;
    }
    if (href) return html`<a class="item" href=${href} aria-describedby=${description}>${content}</a>`;
    return html`<div class="item">${content}</div>`;
  });

/** A table that may be wider than its sheet. @type {(name: string, table: Content) => Content} */
export const scrolling = (name, table) =>
  html`<div class="list scrolling" role="group" aria-label=${name} tabindex="0">${table}</div>`;
