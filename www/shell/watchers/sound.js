import { LIGHT_MS, moveBetween } from "../../board/move.js";
import { Sounds } from "../../board/sound.js";
import { soundIsOn } from "../../platform/sound-setting.js";
import { localVoice } from "../../platform/voice.js";

/** @import { Watcher } from "../../types.js" */
/** @import { App } from "../app.js" */
/** @import { Drawn } from "../screen/screen.js" */

const AFTER_FRAME_MS = 8;

/** The notices that say no to a tap. */
const REFUSALS = [
  "occupied",
  "no_flip",
  "outside_center",
  "game_over",
  "not_enclosed",
  "nothing_to_take_back",
  "no_takebacks",
  "no_advice",
  "lesson_wants",
  "shorter_pile",
];

/** When the discs leave for their piles, if that is to be watched. @param {Drawn} drawn */
const stackingAt = ({ scene: { piles } }) => (piles && piles.from > 0 ? piles.from : undefined);

/**
 * @param {Sounds} sounds
 * @param {Drawn} now
 * @param {Drawn} before
 */
function cue(sounds, now, before) {
  const { board, notice } = now.snapshot;
  if (now.snapshot !== before.snapshot && REFUSALS.includes(notice?.kind ?? "")) return sounds.refusal();
  const move = moveBetween(before.scene.cells, board.cells);
  const from = stackingAt(now);
  const haveChanged = from !== stackingAt(before);
  if (move || haveChanged) sounds.hush();
  if (move) {
    // Piles have the end's tune at their own end.
    const ended = board.outcome && board.outcome !== "unfinished" && !before.snapshot.board.outcome && !from;
    const sequel = ended ? "end" : board.passed ? "pass" : undefined;
    sounds.move(Boolean(move.origin), move.turns.length, sequel, now.scene.lightsLines ? LIGHT_MS : 0);
  }
  if (haveChanged && from) sounds.piles(board.cells, from - performance.now());
}

/**
 * Gives each change on the screen its sound, unless the players hear their moves spoken.
 * @param {App} app
 * @returns {Watcher}
 */
export function sound(app) {
  const { host, screen, signal } = app;
  /** @type {Sounds | undefined} */
  let sounds;
  const wanted = () => soundIsOn(app) && !(app.snapshot.settings.speak && localVoice(app.words.language));
  function wake() {
    if (!wanted() || !globalThis.AudioContext) return;
    sounds ??= new Sounds();
    sounds.wake();
  }
  // Only a touch or a key lets sound begin. This arrives just after one, which is enough for most browsers.
  for (const type of ["pointerup", "keydown", "click"]) host.addEventListener(type, wake, { signal });
  wake();
  signal.addEventListener("abort", () => sounds?.close());

  screen.onlooker = (now, before) => {
    if ((now.snapshot === before.snapshot && stackingAt(now) === stackingAt(before)) || !wanted()) return;
    // The frame that shows the move comes first.
    const play = () => sounds && !signal.aborted && cue(sounds, now, before);
    requestAnimationFrame(() => setTimeout(play, AFTER_FRAME_MS));
  };
  return () => wanted() || sounds?.hush();
}
