import { h, linkStyles } from "../../dom.js";
import DOCUMENT_STYLES from "./document.css?url";
import PAGE_STYLES from "./page.css?url";

/**
 * @param {string} heading
 * @param {(Node | false)[]} content
 */
export const page = (heading, ...content) => h("section", {}, h("h1", { dir: "auto" }, heading), ...content);

/** @param {string} text */
export const paragraph = (text) => h("p", { dir: "auto" }, text);

/**
 * Makes some pages the only thing that the document prints, until `release`. They go in the document
 * itself, not a frame, so that the browser's own Print command works too.
 * @param {string} language
 * @param {string} styles the address of the pages' own style sheet
 */
export async function holdPrinter(language, styles) {
  const holder = h("div", { class: "reversi-paper", lang: language, hidden: true });
  const pages = h("div", { class: "pages" });
  const root = holder.attachShadow({ mode: "open" });
  root.append(pages);
  document.body.append(holder);
  const release = () => holder.remove();
  const links = [linkStyles(root, PAGE_STYLES), linkStyles(root, styles), linkStyles(holder, DOCUMENT_STYLES)];
  await Promise.all(links).catch((error) => {
    release();
    throw error;
  });
  return {
    /** @param {HTMLElement[]} sections */
    load: (sections) => pages.replaceChildren(...sections),
    release,
  };
}
