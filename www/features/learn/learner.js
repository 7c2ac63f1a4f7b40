import { Learner } from "../../../generated/learn/learn.js";
import { loadLearn } from "../../puzzles/wasm.js";
import { moments, records } from "./progress.js";

/** @import { LearnOverview } from "./context.js" */

/**
 * The Rust side of one person's learning, with all that is stored for them. Free it afterwards.
 * @param {string} person
 */
export async function openLearner(person) {
  const [tried, kept] = await Promise.all([records.all(`${person}/`), moments.all(`${person}/`), loadLearn()]);
  return new Learner([...tried.values()], [...kept.values()]);
}

/**
 * @param {string} person
 * @returns {Promise<LearnOverview>}
 */
export async function overviewOf(person) {
  const learner = await openLearner(person);
  try {
    return learner.overview();
  } finally {
    learner.free();
  }
}
