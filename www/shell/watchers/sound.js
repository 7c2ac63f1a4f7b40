import { Sounds } from "../../board/sound.js";
import { soundIsOn } from "../../platform/sound-setting.js";
import { localVoice } from "../../platform/voice.js";

/** @import { Snapshot, Watcher } from "../../types.js" */
/** @import { App } from "../app.js" */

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
];

/**
 * @param {Sounds} sounds
 * @param {Snapshot} now
 * @param {Snapshot} before
 */
function cue(sounds, { board, notice }, { board: old }) {
  if (REFUSALS.includes(notice?.kind ?? "")) return sounds.refusal();
  const changes = [...board.cells].map((cell, index) => old.cells[index] + cell).filter(([was, is]) => was !== is);
  const flips = changes.filter((change) => !change.includes("-")).length;
  const comeOrGone = changes.length - flips;
  const ended = board.outcome && board.outcome !== "unfinished" && !old.outcome;
  // More than one disc coming or going is another position, not a move.
  if (comeOrGone > 1 || changes.length === 0) return;
  sounds.hush();
  sounds.move(comeOrGone === 1, flips, ended ? "end" : board.passed ? "pass" : undefined);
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
    if (now === before || !wanted()) return;
    // The frame that shows the move comes first.
    const play = () => sounds && !signal.aborted && cue(sounds, now, before);
    requestAnimationFrame(() => setTimeout(play, AFTER_FRAME_MS));
  };
  return () => wanted() || sounds?.hush();
}
