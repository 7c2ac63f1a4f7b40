import { LIGHT_MS, moveBetween, turningTime } from "./move.js";

/** @import { Scene } from "./painter.js" */

/** Each position stands still for this long, so that it can be taken in. */
const REST_MS = 700;

/**
 * Shows positions one after another, each once the move before it has been seen. The first is shown at once.
 * @template {Pick<Scene, "cells" | "lightsLines">} Step
 * @param {Step[]} steps
 * @param {(step: Step, index: number) => void} show has a board show that step
 * @param {AbortSignal} signal stops it where it is
 * @returns {Promise<boolean>} whether it got to the end
 */
export async function playOut(steps, show, signal) {
  for (const [index, step] of steps.entries()) {
    if (signal.aborted) break;
    show(step, index);
    const move = moveBetween(steps[index - 1]?.cells ?? "", step.cells);
    const moving = move ? turningTime(move) + (step.lightsLines ? LIGHT_MS : 0) : 0;
    await new Promise((done) => setTimeout(done, moving + REST_MS));
  }
  return !signal.aborted;
}
