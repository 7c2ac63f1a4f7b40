import { holdPrinter } from "../../platform/printer/index.js";
import { html } from "../../shell/controls/html.js";
import { Surface } from "../../shell/controls/surface.js";
import PAGE_STYLES from "./pages.css?url";

/** @import { Content, Context } from "../../types.js" */

/**
 * @param {string} heading
 * @param {Content[]} content
 */
export const page = (heading, ...content) => html`<section><h1 dir="auto">${heading}</h1>${content}</section>`;

/** @param {string} text */
export const line = (text) => html`<p dir="auto">${text}</p>`;

/**
 * Gives the function that says which pages the browser prints, for as long as this sheet is open.
 * @param {Context} context
 * @returns {Promise<(pages: Content) => void>}
 */
export async function usePrinter({ language, signal }) {
  const printer = await holdPrinter(language, PAGE_STYLES);
  if (signal.aborted) printer.release();
  signal.addEventListener("abort", printer.release);
  /** @type {Content} */
  let shown;
  const holder = document.createElement("div");
  const paper = new Surface(holder, () => shown);
  printer.load([holder]);
  return (pages) => {
    shown = pages;
    paper.draw();
  };
}
