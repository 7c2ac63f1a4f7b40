// What stands between a sheet's controls.
import { ChevronDown, Info, TriangleAlert } from "lucide";
import { html } from "./html.js";
import { icon } from "./icon.js";

/** @import { Content } from "./html.js" */

/**
 * @param {{ eyebrow?: string, title?: Content, picture?: Content }} head
 * @param {Content[]} content
 */
export const card = ({ eyebrow, title, picture }, ...content) =>
  html`<div class="card">${picture && html`<div class="card-picture">${picture}</div>`}<div class="card-text">${[
    eyebrow && html`<p class="eyebrow">${eyebrow}</p>`,
    title && html`<h3>${title}</h3>`,
    content,
  ]}</div></div>`;

/**
 * @param {string} heading
 * @param {Content[]} content
 */
export const section = (heading, ...content) => html`<section><h3>${heading}</h3>${content}</section>`;

/**
 * A part of a sheet that starts closed.
 * @param {string} summary
 * @param {Content[]} content
 */
export const folded = (summary, ...content) =>
  html`<details><summary><span>${summary}</span>${icon(ChevronDown)}</summary>${content}</details>`;

/** @param {Content} text */
export const paragraph = (text) => html`<p>${text}</p>`;

/** @param {Content} text */
export const hint = (text) => html`<p class="hint">${text}</p>`;

/**
 * Something to know before going on.
 * @param {Content} content
 * @param {{ warning?: boolean }} [look]
 */
export const callout = (content, { warning } = {}) =>
  html`<div class="callout ${warning && "warning"}">${icon(warning ? TriangleAlert : Info)}<div>${content}</div></div>`;

/**
 * What came of a press. Draw it always, even with no text: a screen reader hears only a line that was there before.
 * @param {Content} text
 */
export const news = (text) => html`<p class="news" aria-live="polite">${text}</p>`;
