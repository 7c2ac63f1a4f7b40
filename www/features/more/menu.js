import { CalendarDays, GraduationCap, Handshake, Library, Printer, Settings, Share2, Volume2, VolumeX } from "lucide";
import { h } from "../../dom.js";
import { soundIsOn } from "../../platform/sound-setting.js";
import { iconButton } from "../../shell/controls/button.js";
import { icon } from "../../shell/controls/icon.js";
import { item, list } from "../../shell/controls/list.js";

/** @import { Icon } from "../../shell/controls/icon.js" */
/** @import { Context, ScreenName, Sheet, Words } from "./context.js" */

/** At most eight: anything further finds its place under one of them. @type {[keyof Words, Icon, ScreenName][]} */
const ENTRIES = [
  ["thisGame", Handshake, "more/game"],
  ["share", Share2, "share/link"],
  ["games", Library, "shelf/shelf"],
  ["learn", GraduationCap, "learn/home"],
  ["club", CalendarDays, "club/hour"],
  ["paper", Printer, "paper/home"],
  ["settings", Settings, "settings/settings"],
];

/**
 * Mutes the game, two taps from the board.
 * @param {Context} context
 */
function soundButton(context) {
  const element = iconButton(Volume2, context.words.sound.title, async () => {
    await context.send({ set: { sound: !soundIsOn(context) } });
    show();
  });
  function show() {
    element.setAttribute("aria-pressed", String(soundIsOn(context)));
    element.replaceChildren(icon(soundIsOn(context) ? Volume2 : VolumeX));
  }
  show();
  return { element, show };
}

/**
 * The menu behind "More".
 * @param {Context} context
 * @returns {Sheet}
 */
export default function moreSheet(context) {
  const { words, common, open } = context;
  const sound = soundButton(context);
  const items = ENTRIES.map(([name, icon, sheet]) => item({ ...words[name], icon, run: () => open(sheet) }));
  return { title: common.button.more, body: h("div", {}, list(...items)), tool: sound.element, returned: sound.show };
}
