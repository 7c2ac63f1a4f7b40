/** Apple's joke and robot voices, which come first in its list. */
const NOVELTY = /speech\.synthesis|eloquence/;

/**
 * The best voice for this language that runs on the device. Other voices send the text to a server.
 * @param {string} language
 */
export function localVoice(language) {
  const regions = [...navigator.languages, `${language}-${new Intl.Locale(language).maximize().region}`];
  /** Lower is better. Safari marks every voice as the default, so that only settles a tie. */
  const rank = (/** @type {SpeechSynthesisVoice} */ voice) =>
    (NOVELTY.test(voice.voiceURI) ? 100 : 0) +
    (regions.indexOf(voice.lang.replace("_", "-")) + 1 || 50) -
    Number(voice.default) / 2;
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const usable = voices.filter(({ localService, lang }) => localService && lang.split(/[-_]/)[0] === language);
  return usable.sort((a, b) => rank(a) - rank(b))[0];
}
