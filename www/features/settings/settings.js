import { ClipboardCheck, CodeXml, Languages, WifiOff } from "lucide";
import { h } from "../../dom.js";
import { isInstallable } from "../../platform/place.js";
import { soundIsOn } from "../../platform/sound-setting.js";
import { localVoice } from "../../platform/voice.js";
import { Form } from "../../shell/controls/form.js";
import { icon } from "../../shell/controls/icon.js";
import { item, list } from "../../shell/controls/list.js";
import { callout, card, hint } from "../../shell/controls/text.js";
import { LANGUAGES } from "../../words/languages.js";
import { paintSample } from "./sample.js";

/** @import { Context, Setting, Sheet, Theme } from "./context.js" */

/**
 * How this device shows, speaks and keeps the game.
 * @param {Context} context
 * @returns {Sheet}
 */
export default function settingsSheet(context) {
  const { words } = context;
  const form = new Form();
  const closing = new AbortController();
  const untilClosed = { signal: closing.signal };

  /** @param {Setting} change */
  const set = (change) => context.send({ set: change });
  /** @param {"large_discs" | "face_to_face" | "speak"} name */
  const toggle = (name) =>
    form.toggle(
      { get: () => context.snapshot.settings[name], set: (on) => set(/** @type {Setting} */ ({ [name]: on })) },
      words[name].label,
      words[name].hint,
    );

  const sound = form.toggle(
    { get: () => soundIsOn(context), set: (on) => set({ sound: on }) },
    words.sound.label,
    words.sound.hint,
  );

  const sample = h("canvas", { class: "sample", role: "img", "aria-label": words.sample });
  const repaint = () => paintSample(sample, context);
  form.follow(repaint);
  // The colors arrive with the transition that carries them.
  context.board.element.addEventListener("transitionend", repaint, untilClosed);
  const colors = form.choice(
    { get: () => context.snapshot.theme, set: (theme) => set({ theme }) },
    words.colors,
    /** @type {[Theme, string][]} */ (Object.entries(words.themes)),
  );

  const noVoice = form.when(
    () => context.snapshot.settings.speak && !localVoice(context.language),
    callout(words.noVoice, { warning: true }),
  );
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", () => form.change(() => {}), untilClosed);

  // Each language is under its own name, so that it can be found from any other.
  const languages = form.choice(
    { get: () => context.snapshot.settings.lang ?? context.language, set: (lang) => set({ lang }) },
    h("span", { class: "with-icon" }, icon(Languages), words.language),
    Object.entries(LANGUAGES).map(([lang, { name }]) => [lang, h("span", { lang }, name)]),
  );

  const body = h(
    "div",
    {},
    list(sound, toggle("speak"), toggle("large_discs"), toggle("face_to_face")),
    h("div", { "aria-live": "polite" }, noVoice),
    colors,
    card({ picture: sample }, h("p", {}, h("b", {}, words.check)), hint(words.checkHint)),
    languages,
    context.language !== "en" && hint(words.machineMade),
    list(
      isInstallable(context) && item({ ...words.offline, icon: WifiOff, run: () => context.open("hosting/offline") }),
      item({ ...words.selfCheck, icon: ClipboardCheck, run: () => context.open("hosting/check") }),
      isInstallable(context) &&
        item({ ...words.snippet, icon: CodeXml, href: `add-to-your-site.html#lang=${context.language}` }),
    ),
  );
  return { title: words.title, body, closed: () => closing.abort() };
}
