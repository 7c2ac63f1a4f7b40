// The board's sounds, made from two short waveforms that are computed here. Nothing is downloaded.
import { STEP_MS, TURN_MS } from "./move.js";
import { FLIGHT_MS, stacking } from "./stacking.js";

/** @typedef {[hertz: number, loudness: number, fadeSeconds: number][]} Partials */

/** A disc set down on felt over wood. @type {Partials} */
const KNOCK = [
  [190, 0.45, 0.022],
  [540, 0.3, 0.014],
  [1270, 0.17, 0.007],
  [2900, 0.08, 0.003],
];
/** A wooden bar, as on a marimba. @type {Partials} */
const CHIME = [
  [392, 0.85, 0.16],
  [1568, 0.15, 0.035],
];
/** In semitones. */
const TUNES = { pass: [5, 0], end: [0, 4, 7, 12] };
/** Enough for the highest partial, and quick to compute. */
const SAMPLES_A_SECOND = 16_000;
/** A running audio clock drains the battery, so it rests after this much silence. */
const REST_MS = 30_000;

/**
 * @param {BaseAudioContext} audio
 * @param {Partials} partials the longest first
 */
function waveform(audio, partials) {
  const buffer = audio.createBuffer(1, Math.ceil(7 * (partials[0]?.[2] ?? 0) * SAMPLES_A_SECOND), SAMPLES_A_SECOND);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index += 1) {
    const time = index / SAMPLES_A_SECOND;
    let sum = 0;
    for (const [hertz, loudness, fade] of partials) {
      sum += loudness * Math.sin(2 * Math.PI * hertz * time) * Math.exp(-time / fade);
    }
    samples[index] = sum;
  }
  return buffer;
}

/** One board's sounds. */
export class Sounds {
  #audio = new AudioContext();
  #knock = waveform(this.#audio, KNOCK);
  #chime = waveform(this.#audio, CHIME);
  /** @type {Set<AudioBufferSourceNode>} */
  #playing = new Set();
  #resting = 0;

  /** Call during a tap or a key press: only then does a browser let sound begin. */
  wake() {
    if (this.#audio.state !== "running") {
      // What was queued while the clock stood still is no longer news.
      this.hush();
      this.#audio.resume().catch(() => {});
    }
    clearTimeout(this.#resting);
    this.#resting = window.setTimeout(() => this.#audio.suspend(), REST_MS);
  }

  /**
   * A knock, then a rising tick for each disc that turns, evenly spaced so that they can be counted.
   * @param {boolean} placed
   * @param {number} flips
   * @param {"pass" | "end"} [sequel]
   * @param {number} [waitMs] before the discs turn
   */
  move(placed, flips, sequel, waitMs = 0) {
    /** @param {number} flip */
    const landing = (flip) => (waitMs + 0.7 * TURN_MS + STEP_MS * (1 + 1.7 * flip)) / 1000;
    if (placed) this.#play(this.#knock, 0, 0, 0.5);
    for (let flip = 0; flip < flips; flip += 1) this.#play(this.#knock, landing(flip), 10 + flip, 0.24);
    if (sequel) this.#tune(sequel, landing(flips + 2));
  }

  /**
   * A soft tick for each level of the piles, rising by an octave, and then the end's tune.
   * @param {string} cells
   * @param {number} waitMs before the first disc leaves
   */
  piles(cells, waitMs) {
    const { tallest, paceMs, durationMs } = stacking(cells);
    for (let level = 0; level < tallest; level += 1) {
      const landing = waitMs + FLIGHT_MS + level * paceMs;
      if (landing >= 0) this.#play(this.#knock, landing / 1000, 7 + (12 * level) / tallest, 0.11);
    }
    this.#tune("end", Math.max(waitMs + durationMs, 0) / 1000 + 0.15);
  }

  /**
   * @param {keyof typeof TUNES} name
   * @param {number} delay in seconds
   */
  #tune(name, delay) {
    TUNES[name].forEach((note, beat) => {
      this.#play(this.#chime, delay + 0.15 * beat, note, 0.16);
    });
  }

  /** Two dull knocks: a shake of the head, not a buzzer. */
  refusal() {
    for (const delay of [0, 0.11]) this.#play(this.#knock, delay, -6, 0.3);
  }

  /** Drops whatever is still to be heard. */
  hush() {
    for (const source of this.#playing) source.stop();
  }

  close() {
    clearTimeout(this.#resting);
    this.#audio.close();
  }

  /**
   * @param {AudioBuffer} buffer
   * @param {number} delay in seconds
   * @param {number} semitones
   * @param {number} gain
   */
  #play(buffer, delay, semitones, gain) {
    const source = new AudioBufferSourceNode(this.#audio, { buffer, playbackRate: 2 ** (semitones / 12) });
    source.connect(new GainNode(this.#audio, { gain })).connect(this.#audio.destination);
    source.onended = () => this.#playing.delete(source);
    this.#playing.add(source);
    source.start(this.#audio.currentTime + delay);
  }
}
