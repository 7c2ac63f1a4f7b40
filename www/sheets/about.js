import { h } from "../dom.js";

/** @import { App, Sheet } from "../types.js" */

/**
 * The rules in short, the classic rules, the game's history and the keys.
 * @param {App} app
 * @returns {Sheet}
 */
export default function aboutSheet({ words }) {
  const { title, sections, keys } = words.sheets.about;
  const parts = [...sections, { heading: keys, paragraphs: [words.table.keys] }].map(({ heading, paragraphs }) =>
    h("section", {}, h("h3", {}, heading), ...paragraphs.map((text) => h("p", {}, text))),
  );
  return { title, body: h("div", {}, ...parts) };
}
