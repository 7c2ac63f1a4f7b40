// One engine serves every board on the page, for the coach and for the computer's moves.
import { load_engine } from "../engine/index.js";
import { once } from "../once.js";

/** @import { Answers } from "./types.js" */

export const sharedEngine = once(load_engine);

/**
 * @template {keyof Answers} Name
 * @param {Name} name one of the calls in `src/wasm/coach.rs`
 * @param {object} question
 * @param {AbortSignal} signal
 * @returns {Promise<Answers[Name]>}
 */
export const askCoach = async (name, question, signal) => (await sharedEngine()).request(name, question, { signal });
