// One engine serves every board on the page, for the coach and for the computer's moves.
import { load_engine } from "../engine/index.js";
import { once } from "../once.js";

/** @import { Hint, Moment, Showing, Values } from "../types.js" */
/** @typedef {{ hint: Hint, second_look: Moment | null, show: Showing, values: Values }} Answers */

/** @type {import("../engine/index.js").Engine | undefined} */
let running;
/** The signals of the boards that use the engine. @type {Set<AbortSignal>} */
const boards = new Set();
let start = once(startEngine);

/** The download that is under way. @type {{ bytes: number, restart(): void } | undefined} */
export let download;

/** @returns {Promise<import("../engine/index.js").Engine>} */
async function startEngine() {
  const request = new AbortController();
  const progress = { bytes: 0, restart: () => request.abort() };
  download = progress;
  try {
    running = await load_engine({ signal: request.signal, on_progress: (news) => Object.assign(progress, news) });
  } catch (error) {
    if (request.signal.aborted) return await startEngine();
    throw error;
  } finally {
    download = undefined;
  }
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
 * @param {AbortSignal} [signal]
 * @param {(sofar: Answers[Name]) => unknown} [on_progress]
 * @returns {Promise<Answers[Name]>}
 */
export const askCoach = async (name, question, signal, on_progress) =>
  (await sharedEngine()).request(name, question, { signal, on_progress });
