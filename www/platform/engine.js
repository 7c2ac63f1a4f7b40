// One engine serves every board on the page, for the coach and for the computer's moves.
import { load_engine } from "../engine/index.js";
import { once } from "../once.js";

/** @import { Answers } from "../features/coach/types.js" */

/** @type {import("../engine/index.js").Engine | undefined} */
let running;
/** The signals of the boards that use the engine. @type {Set<AbortSignal>} */
const boards = new Set();
let start = once(startEngine);

async function startEngine() {
  running = await load_engine();
  const engine = running;
  closeIfUnused();
  return engine;
}

function closeIfUnused() {
  if (boards.size > 0 || !running) return;
  running.close();
  running = undefined;
  start = once(startEngine);
}

export const sharedEngine = () => start();

/**
 * Keeps the engine for a board. Its worker and its memory go with the last board on the page.
 * @param {AbortSignal} board
 */
export function holdEngine(board) {
  if (board.aborted || boards.has(board)) return;
  boards.add(board);
  board.addEventListener("abort", () => {
    boards.delete(board);
    closeIfUnused();
  });
}

/**
 * @template {keyof Answers} Name
 * @param {Name} name one of the calls in `src/wasm/coach.rs`
 * @param {object} question
 * @param {AbortSignal} signal
 * @returns {Promise<Answers[Name]>}
 */
export const askCoach = async (name, question, signal) => (await sharedEngine()).request(name, question, { signal });
