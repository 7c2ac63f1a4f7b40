/**
 * A voice for this language that runs on the device. Other voices send the text to a server.
 * @param {string} language
 */
export function localVoice(language) {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const usable = voices.filter((voice) => voice.localService && voice.lang.toLowerCase().startsWith(language));
  return usable.find((voice) => voice.default) ?? usable[0];
}
