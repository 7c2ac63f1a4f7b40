// Whose learning it is, and the way between what the hall stores and the wasm that teaches.
import { Learner } from "../../generated/learn/learn.js";
import { loadLearn } from "../puzzles/wasm.js";

/** @import { Context } from "../types.js" */

export const GUEST = "guest";

/**
 * What is stored for the one who was chosen, or else for whoever played last.
 * @param {Context} context
 * @param {string} [chosen]
 */
export async function learningOf({ snapshot, hall }, chosen) {
  const seated = Object.values(snapshot.live.people).filter((id) => id !== null);
  const learning = await hall.learning(chosen ? [chosen] : seated);
  return { ...learning, id: learning.person?.id ?? GUEST };
}

/**
 * The same, with the Rust side of it. Free that afterwards.
 * @param {Context} context
 * @param {string} [chosen]
 */
export async function openLearner(context, chosen) {
  const [{ progress, ...learning }] = await Promise.all([learningOf(context, chosen), loadLearn()]);
  return { ...learning, learner: new Learner(progress) };
}

/**
 * How far they have come, and what is next.
 * @param {Context} context
 * @param {string} [chosen]
 */
export async function overviewOf(context, chosen) {
  const { learner, ...learning } = await openLearner(context, chosen);
  const overview = learner.overview();
  learner.free();
  return { ...learning, ...overview };
}
