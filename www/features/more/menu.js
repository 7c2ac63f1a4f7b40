import { CalendarDays, GraduationCap, Handshake, Library, Printer, Settings, Share2, Volume2, VolumeX } from "lucide";
import { soundIsOn } from "../../platform/sound-setting.js";
import { iconButton } from "../../shell/controls/button.js";
import { item, list } from "../../shell/controls/list.js";

/** @import { Context, Sheet } from "../../types.js" */

/** At most eight: anything further finds its place under one of them. */
const ENTRIES = /** @type {const} */ ([
  ["more-this-game", Handshake, "more/game"],
  ["more-share", Share2, "share/link"],
  ["more-games", Library, "shelf/shelf"],
  ["more-learn", GraduationCap, "learn/home"],
  ["more-club", CalendarDays, "club/hour"],
  ["more-paper", Printer, "paper/home"],
  ["more-settings", Settings, "settings/settings"],
]);

/**
 * The menu behind "More".
 * @param {Context} context
 * @returns {() => Sheet}
 */
export function moreSheet(context) {
  const { t, open, send } = context;
  return () => {
    const sounds = soundIsOn(context);
    return {
      title: t("button-more"),
      body: list(
        ENTRIES.map(([id, icon, sheet]) => item({ title: t(id), hint: t(`${id}.hint`), icon, run: () => open(sheet) })),
      ),
      tool: iconButton({
        icon: sounds ? Volume2 : VolumeX,
        label: t("more-sound"),
        pressed: sounds,
        run: () => send({ set: { sound: !sounds } }),
      }),
    };
  };
}
