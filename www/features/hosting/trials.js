// The self-check's trials. Each really uses what it asks about. One that throws gets its "failed" sentence.
import { load_engine } from "../../engine/index.js";
import loadRules, { Game } from "../../module/index.js";
import { isHomeScreenApp } from "../../platform/home-screen.js";
import { isInstallable } from "../../platform/place.js";
import { collection } from "../../platform/storage/collection.js";
import { localVoice } from "../../platform/voice.js";
import { sayMissing, storedState } from "./offline/stored.js";

/** @import { Context } from "./context.js" */
/** @typedef {{ works: boolean, text: string }} Finding */

const passes = (/** @type {string} */ text) => ({ works: true, text });
const fails = (/** @type {string} */ text) => ({ works: false, text });

/** After these moves, C5 and nothing else wins 13 to 0. */
const BEFORE_WIPE_OUT = "e6 f4 e3 f6 g5 d6 e7 f5";

async function beforeWipeOut() {
  await loadRules();
  const game = new Game();
  for (const square of BEFORE_WIPE_OUT.split(" ")) game.play(square);
  return game;
}

/** Sound and speech start at once or never. */
const START_MS = 4000;

/**
 * @template Result
 * @param {Promise<Result>} promise
 * @returns {Promise<Result>}
 */
const promptly = (promise) => Promise.race([promise, new Promise((_, reject) => setTimeout(reject, START_MS))]);

/** @satisfies {Record<string, (context: Context) => Promise<Finding>>} */
export const TRIALS = {
  // Known answers, because some versions of iOS 15 compute wasm wrongly.
  async rules({ words: { check } }) {
    const game = await beforeWipeOut();
    game.play("c5");
    const { dark, light } = game.score();
    return dark === 13 && light === 0 ? passes(check.rules.works) : fails(check.rules.wrong);
  },

  async computer({ words: { check } }) {
    const engine = await load_engine();
    try {
      const { move } = await engine.analyze(await beforeWipeOut(), { depth: 2 });
      if (move !== "c5") return fails(check.rules.wrong);
      return engine.in_worker ? passes(check.computer.works) : fails(check.computer.noWorker);
    } finally {
      engine.close();
    }
  },

  async storage({ words: { check } }) {
    const probes = collection("self-check");
    const probe = { version: 1, at: Date.now() };
    const kept =
      (await probes.put("probe", probe)) && JSON.stringify(await probes.get("probe")) === JSON.stringify(probe);
    await probes.delete("probe");
    if (!kept) return fails(check.storage.failed);
    return passes(isHomeScreenApp ? check.storage.works : check.storage.worksForNow);
  },

  async offline(context) {
    const { check, offline } = context.words;
    if (!isInstallable(context))
      return location.protocol === "file:" ? passes(check.offline.file) : fails(check.offline.elsewhere);
    const state = await storedState();
    if (state === "impossible") return fails(check.offline.impossible);
    if (state === "failed") return fails(check.offline.failed);
    if (state.length > 0) return fails(`${sayMissing(context, state)} ${check.offline.storeRest(offline.title)}`);
    return passes(check.offline.works);
  },

  async sound({ words: { check } }) {
    const audio = new AudioContext();
    try {
      const tone = new OscillatorNode(audio, { frequency: 440 });
      tone.connect(new GainNode(audio, { gain: 0.15 })).connect(audio.destination);
      tone.start();
      tone.stop(audio.currentTime + 0.3);
      await promptly(Promise.all([audio.resume(), new Promise((ended) => tone.addEventListener("ended", ended))]));
      return passes(check.sound.works);
    } finally {
      audio.close();
    }
  },

  async voice({ words: { check }, language }) {
    // Some browsers list their voices only a moment after they are first asked.
    const listed = () =>
      new Promise((changed) => speechSynthesis.addEventListener("voiceschanged", changed, { once: true }));
    if (speechSynthesis.getVoices().length === 0) await promptly(listed()).catch(() => {});
    const voice = localVoice(language);
    if (!voice) return fails(check.voice.none);
    const utterance = Object.assign(new SpeechSynthesisUtterance(check.voice.sample), { voice, lang: voice.lang });
    const started = new Promise((onstart, onerror) => Object.assign(utterance, { onstart, onerror }));
    speechSynthesis.speak(utterance);
    await promptly(started);
    return passes(check.voice.works(voice.name));
  },

  async awake({ words: { check } }) {
    await (await navigator.wakeLock.request("screen")).release();
    return passes(check.awake.works);
  },
};
