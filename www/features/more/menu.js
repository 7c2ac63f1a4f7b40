import { GraduationCap, Handshake, Library, Printer, Settings, Share2 } from "lucide";
import { h } from "../../dom.js";
import { item, list } from "../../shell/controls/list.js";

/** @import { Icon } from "../../shell/controls/icon.js" */
/** @import { Context, ScreenName, Sheet, Words } from "./context.js" */

/** At most eight: anything further finds its place under one of them. @type {[keyof Words, Icon, ScreenName][]} */
const ENTRIES = [
  ["thisGame", Handshake, "more/game"],
  ["share", Share2, "share/link"],
  ["games", Library, "shelf/shelf"],
  ["learn", GraduationCap, "more/learn"],
  ["paper", Printer, "paper/home"],
  ["settings", Settings, "settings/settings"],
];

/**
 * The menu behind "More".
 * @param {Context} context
 * @returns {Sheet}
 */
export default function moreSheet({ words, common, open }) {
  const items = ENTRIES.map(([name, icon, sheet]) => item({ ...words[name], icon, run: () => open(sheet) }));
  return { title: common.button.more, body: h("div", {}, list(...items)) };
}
