import { paragraph, section } from "../../shell/controls/text.js";

/** @import { Context, SentenceId, Sheet } from "../../types.js" */

/** Each a heading and its paragraphs. @satisfies {SentenceId[][]} */
const SECTIONS = /** @type {const} */ ([
  ["learn-about-rules", "learn-about-rules-1", "learn-about-rules-2", "learn-about-rules-3"],
  ["learn-about-classic", "learn-about-classic-1", "learn-about-classic-2"],
  ["learn-about-history", "learn-about-history-1", "learn-about-history-2"],
  ["learn-about-keys", "keys"],
]);

/**
 * The rules in short, the classic rules, the game's history and the keys.
 * @param {Context} context
 * @returns {() => Sheet}
 */
export const aboutSheet =
  ({ t }) =>
  () => ({
    title: t("learn-about-title"),
    body: SECTIONS.map(([heading, ...texts]) => section(t(heading), ...texts.map((id) => paragraph(t(id))))),
  });
