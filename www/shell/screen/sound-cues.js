import { Sounds } from "../../board/sound.js";
import { soundIsOn } from "../../platform/place.js";
import { localVoice } from "../../platform/voice.js";

/** @import { Snapshot } from "../../types.js" */
/** @import { App } from "../app.js" */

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
 */
export function cueSounds(app) {
  const sounds = new Sounds();
  const { host, screen, signal } = app;
  const wanted = () => soundIsOn(app) && !(app.snapshot.settings.speak && localVoice(app.loader.language));
  for (const type of ["pointerup", "keydown", "click"]) {
    host.addEventListener(type, () => wanted() && sounds.wake(), { capture: true, signal });
  }
  signal.addEventListener("abort", () => sounds.close());
  screen.onlooker = (now, before) => {
    if (!wanted()) sounds.hush();
    // The frame that shows the move comes first.
    else if (now !== before)
      requestAnimationFrame(() => setTimeout(() => signal.aborted || cue(sounds, now, before), 4));
  };
}
