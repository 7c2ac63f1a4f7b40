// Runs one action as one transaction, on whatever this browser keeps things in. A failure is never an answer.
import { isTrial } from "../place.js";
import { begin, disconnect, hasConnected } from "./database.js";
import { webStorage } from "./local.js";

/** @import { Transaction } from "./types.js" */

/** The first may meet a connection that has closed, and Safari can then refuse the next `open` too. */
const TRIES = 3;

export let hasDatabase = !isTrial;
/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/**
 * Whether the browser has no database, or forbids it. Any other failure may pass, and must not be taken for an empty one.
 * @param {unknown} error
 */
function isForbidden(error) {
  try {
    return !indexedDB || !webStorage() || Object(error).name === "SecurityError";
  } catch {
    return true;
  }
}

/** @returns {Promise<Transaction>} */
async function beginAnywhere() {
  try {
    if (hasDatabase) return await begin();
  } catch (error) {
    if (hasConnected || !isForbidden(error)) throw error;
    hasDatabase = false;
  }
  return (await import("./stand-in.js")).beginStandIn();
}

/**
 * @template Result
 * @param {(transaction: Transaction) => Promise<Result>} work
 */
async function tryInTurn(work) {
  for (let tries = 1; ; tries++) {
    /** @type {Transaction | undefined} */
    let transaction;
    // A panic in Rust shows only as this event, and what was written before it must not stay.
    const abort = () => transaction?.abort();
    addEventListener("error", abort);
    try {
      transaction = await beginAnywhere();
      const result = await work(transaction);
      await transaction.commit();
      return { result, hasWritten: transaction.hasWritten };
    } catch (error) {
      const cause = abort() ?? error;
      // A refusal that has its own code is no fault of the store's.
      if (typeof Object(cause).code === "string") throw cause;
      const code = Object(cause).name === "QuotaExceededError" ? "full" : "lost";
      if (code === "lost") disconnect();
      if (code === "full" || transaction?.hasWritten || tries === TRIES)
        throw Object.assign(new Error(`The store failed: ${cause}`), { code });
    } finally {
      removeEventListener("error", abort);
    }
  }
}

/**
 * Rejects with the code "full" or "lost", and then nothing of `work` is kept. It may wait for nothing but the store.
 * @template Result
 * @param {(transaction: Transaction) => Promise<Result>} work
 */
export function run(work) {
  const done = latest.then(() => tryInTurn(work));
  latest = done.catch(() => {});
  return done;
}
