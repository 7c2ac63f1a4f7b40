// What stands between a sheet's controls.
import { ChevronDown, Info, TriangleAlert } from "lucide";
import { h } from "../../dom.js";
import { icon } from "./icon.js";

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @param {{ eyebrow?: string, title?: Node | string, picture?: Node }} head
 * @param {Child[]} content
 */
export const card = ({ eyebrow, title, picture }, ...content) =>
  h(
    "div",
    { class: "card" },
    picture && h("div", { class: "card-picture" }, picture),
    h(
      "div",
      { class: "card-text" },
      eyebrow && h("p", { class: "eyebrow" }, eyebrow),
      title && h("h3", {}, title),
      ...content,
    ),
  );

/**
 * @param {string} heading
 * @param {Child[]} content
 */
export const section = (heading, ...content) => h("section", {}, h("h3", {}, heading), ...content);

/**
 * A part of a sheet that starts closed.
 * @param {string} summary
 * @param {Child[]} content
 */
export const folded = (summary, ...content) =>
  h("details", {}, h("summary", {}, h("span", {}, summary), icon(ChevronDown)), ...content);

/** @param {string} text */
export const hint = (text) => h("p", { class: "hint" }, text);

/**
 * Something to know before going on.
 * @param {Child} content
 * @param {{ warning?: boolean }} [look]
 */
export const callout = (content, { warning } = {}) =>
  h(
    "div",
    { class: warning ? "callout warning" : "callout" },
    icon(warning ? TriangleAlert : Info),
    h("div", {}, content),
  );

/** An empty line for what came of a press. A screen reader hears whatever is put in it. */
export const newsLine = () => h("p", { class: "news", "aria-live": "polite" });
