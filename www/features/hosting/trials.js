// The self-check's trials. Each really uses what it asks about. One that throws gets its "failed" sentence.
import { load_engine } from "../../engine/index.js";
import loadRules, { Game } from "../../module/index.js";
import { isHomeScreenApp } from "../../platform/home-screen.js";
import { isInstallable } from "../../platform/place.js";
import { tryRelay } from "../../platform/relay.js";
import { chosenRelay } from "../../platform/relay-address.js";
import { device, transact } from "../../platform/storage/device.js";
import { localVoice } from "../../platform/voice.js";
import { sayMissing, storedState } from "./offline/stored.js";

/** @import { Context } from "../../types.js" */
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
  async rules({ t }) {
    const game = await beforeWipeOut();
    game.play("c5");
    const { dark, light } = game.score();
    return dark === 13 && light === 0 ? passes(t("hosting-check-rules-works")) : fails(t("hosting-check-rules-wrong"));
  },

  async computer({ t }) {
    const engine = await load_engine();
    try {
      const { move } = await engine.analyze(await beforeWipeOut(), { depth: 2 });
      if (move !== "c5") return fails(t("hosting-check-rules-wrong"));
      return engine.in_worker
        ? passes(t("hosting-check-computer-works"))
        : fails(t("hosting-check-computer-no-worker"));
    } finally {
      engine.close();
    }
  },

  async storage({ t }) {
    const [key, text] = ["local:self-check", String(Date.now())];
    await transact(async (rows) => rows.put(key, text, []));
    const found = await transact(async (rows) => {
      const row = await rows.get(key);
      rows.remove(key);
      return row;
    });
    const kept = found?.text === text && device.isSaving;
    if (!kept) return fails(t("hosting-check-storage-failed"));
    return passes(isHomeScreenApp ? t("hosting-check-storage-works") : t("hosting-check-storage-works-for-now"));
  },

  async offline(context) {
    const { t } = context;
    if (!isInstallable(context))
      return location.protocol === "file:"
        ? passes(t("hosting-check-offline-file"))
        : fails(t("hosting-check-offline-elsewhere"));
    const state = await storedState();
    if (state === "impossible") return fails(t("hosting-check-offline-impossible"));
    if (state === "failed") return fails(t("hosting-check-offline-failed"));
    if (state.length === 0) return passes(t("hosting-check-offline-works"));
    const advice = t("hosting-check-offline-store-rest", { sheet: t("hosting-offline-title") });
    return fails(t.join(sayMissing(t, state), advice));
  },

  async relay(context) {
    const { t } = context;
    const relay = await chosenRelay(context);
    if (!relay) return passes(t("hosting-check-relay-none"));
    if (!(await tryRelay(relay))) return fails(t("hosting-check-relay-failed"));
    return passes(t("hosting-check-relay-works", { relay }));
  },

  async sound({ t }) {
    const audio = new AudioContext();
    try {
      const tone = new OscillatorNode(audio, { frequency: 440 });
      tone.connect(new GainNode(audio, { gain: 0.15 })).connect(audio.destination);
      tone.start();
      tone.stop(audio.currentTime + 0.3);
      await promptly(Promise.all([audio.resume(), new Promise((ended) => tone.addEventListener("ended", ended))]));
      return passes(t("hosting-check-sound-works"));
    } finally {
      audio.close();
    }
  },

  async voice({ t, language }) {
    // Some browsers list their voices only a moment after they are first asked.
    const listed = () =>
      new Promise((changed) => speechSynthesis.addEventListener("voiceschanged", changed, { once: true }));
    if (speechSynthesis.getVoices().length === 0) await promptly(listed()).catch(() => {});
    const voice = localVoice(language);
    if (!voice) return fails(t("hosting-check-voice-none"));
    const utterance = Object.assign(new SpeechSynthesisUtterance(t("hosting-check-voice-sample")), {
      voice,
      lang: voice.lang,
    });
    const started = new Promise((onstart, onerror) => Object.assign(utterance, { onstart, onerror }));
    speechSynthesis.speak(utterance);
    await promptly(started);
    return passes(t("hosting-check-voice-works", { voice: voice.name }));
  },

  async awake({ t }) {
    await (await navigator.wakeLock.request("screen")).release();
    return passes(t("hosting-check-awake-works"));
  },
};
