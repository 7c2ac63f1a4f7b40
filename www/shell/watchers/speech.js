import { localVoice } from "../../platform/voice.js";

/** @import { Watcher } from "../../types.js" */
/** @import { App } from "../app.js" */

/**
 * Speaks whatever the status region says, while the players want that.
 * @param {App} app
 * @returns {Watcher}
 */
export function speech(app) {
  app.screen.listener = (text) => {
    const voice = app.snapshot.settings.speak && localVoice(app.words.language);
    if (!voice) return;
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.voice = voice;
    utterance.lang = voice.lang;
    speechSynthesis.speak(utterance);
  };
  let speaking = false;
  const hush = () => speaking && globalThis.speechSynthesis?.cancel();
  app.signal.addEventListener("abort", hush);
  return ({ settings }) => {
    if (!settings.speak) hush();
    speaking = settings.speak;
  };
}
