import { h } from "../../dom.js";

/** @import { Context, Sheet } from "./context.js" */

/**
 * The rules in short, the classic rules, the game's history and the keys.
 * @param {Context} context
 * @returns {Sheet}
 */
export default function aboutSheet({ words, common }) {
  const { title, sections, keys } = words.about;
  const parts = [...sections, { heading: keys, paragraphs: [common.keys] }].map(({ heading, paragraphs }) =>
    h("section", {}, h("h3", {}, heading), ...paragraphs.map((text) => h("p", {}, text))),
  );
  return { title, body: h("div", {}, ...parts) };
}
