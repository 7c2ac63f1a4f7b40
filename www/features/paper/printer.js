import { h, linkStyles } from "../../dom.js";
import DOCUMENT_STYLES from "./document.css?url";
import PAGE_STYLES from "./pages.css?url";

/**
 * Makes some pages the only thing that the document prints, until `release`. They go in the document
 * itself, not a frame, so that the browser's own Print command works too.
 * @param {string} language
 */
export async function holdPrinter(language) {
  const holder = h("div", { class: "reversi-paper", lang: language, hidden: true });
  const pages = h("div", { class: "pages" });
  const root = holder.attachShadow({ mode: "open" });
  root.append(pages);
  document.body.append(holder);
  const release = () => holder.remove();
  await Promise.all([linkStyles(root, PAGE_STYLES), linkStyles(holder, DOCUMENT_STYLES)]).catch((error) => {
    release();
    throw error;
  });
  return {
    /** @param {HTMLElement[]} sections */
    load: (sections) => pages.replaceChildren(...sections),
    release,
  };
}
