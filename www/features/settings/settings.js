import { ClipboardCheck, CodeXml, Landmark, Languages, Radio, WifiOff } from "lucide";
import { isInstallable } from "../../platform/place.js";
import { soundIsOn } from "../../platform/sound-setting.js";
import { localVoice } from "../../platform/voice.js";
import { choice, toggle } from "../../shell/controls/form.js";
import { html } from "../../shell/controls/html.js";
import { icon } from "../../shell/controls/icon.js";
import { item, list } from "../../shell/controls/list.js";
import { callout, card, hint } from "../../shell/controls/text.js";
import { LANGUAGES } from "../../words/languages.js";
import { sample } from "./sample.js";

/** @import { Context, Setting, Sheet } from "../../types.js" */

const THEMES = /** @type {const} */ (["auto", "light", "dark", "contrast"]);

/**
 * How this device shows, speaks and keeps the game.
 * @param {Context} context
 * @returns {() => Sheet}
 */
export function settingsSheet(context) {
  const { t, open, draw, signal } = context;
  // The colors arrive with the transition that carries them.
  context.board.element.addEventListener("transitionend", draw, { signal });
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", draw, { signal });

  /** @param {Setting} change */
  const set = (change) => context.send({ set: change });

  /**
   * @param {"sound" | "speak" | "large_discs" | "face_to_face"} name
   * @param {boolean} value
   */
  const switchFor = (name, value) =>
    toggle({
      label: t(`settings-${name}`),
      hint: t(`settings-${name}.hint`),
      value,
      set: (on) => set(/** @type {Setting} */ ({ [name]: on })),
    });

  /** @param {"settings-offline" | "settings-self-check" | "settings-snippet" | "settings-relay" | "settings-public"} id */
  const wordsOf = (id) => ({ title: t(id), hint: t(`${id}.hint`) });

  return () => {
    const { language, snapshot } = context;
    const { settings } = snapshot;
    const isMute = settings.speak && !localVoice(language);
    const isWholeSite = isInstallable(context);
    const body = [
      list(
        switchFor("sound", soundIsOn(context)),
        switchFor("speak", settings.speak),
        switchFor("large_discs", settings.large_discs),
        switchFor("face_to_face", settings.face_to_face),
      ),
      html`<div aria-live="polite">${isMute && callout(t("settings-no-voice"), { warning: true })}</div>`,
      choice({
        label: t("settings-colors"),
        value: snapshot.theme,
        set: (theme) => set({ theme }),
        choices: THEMES.map((value) => ({ value, label: t(`settings-theme-${value}`) })),
      }),
      card({ picture: sample(context) }, html`<p><b>${t("settings-check")}</b></p>`, hint(t("settings-check-hint"))),
      // Each language is under its own name, so that it can be found from any other.
      choice({
        label: html`<span class="with-icon">${icon(Languages)}${t("settings-language")}</span>`,
        value: settings.lang ?? language,
        set: (lang) => set({ lang }),
        choices: Object.entries(LANGUAGES).map(([value, { name }]) => ({
          value,
          label: html`<bdi lang=${value}>${name}</bdi>`,
        })),
      }),
      language !== "en" && hint(t("settings-machine-made")),
      !context.visit &&
        list(
          item({ ...wordsOf("settings-public"), icon: Landmark, run: () => open("public/switch") }),
          isWholeSite && item({ ...wordsOf("settings-offline"), icon: WifiOff, run: () => open("hosting/offline") }),
          item({ ...wordsOf("settings-relay"), icon: Radio, run: () => open("share/relay") }),
          item({ ...wordsOf("settings-self-check"), icon: ClipboardCheck, run: () => open("hosting/check") }),
          isWholeSite &&
            item({ ...wordsOf("settings-snippet"), icon: CodeXml, href: `add-to-your-site.html#lang=${language}` }),
        ),
    ];
    return { title: t("settings-title"), body };
  };
}
