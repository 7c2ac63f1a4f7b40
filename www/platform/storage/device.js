// What this device keeps, as the boards on this page see it. A table's write goes to the journal at once and to the
// store just after. Anything else waits for that, so that it never reads less than the players have seen.
import { save } from "../../../generated/table/table.js";
import { isTrial } from "../place.js";
import { loadTable } from "../table-module.js";
import { database } from "./database.js";
import { EARLIER, JOURNAL, localEntries, localValues, ROWS, strike, webStorage } from "./local.js";
import { hasDatabase, run } from "./store.js";

/** @import { Write } from "../../types.js" */
/** @import { Transaction } from "./types.js" */

/**
 * Why something is not safely kept.
 * @typedef {"full" | "lost" | "erased" | "no_database" | "blocked"} Trouble
 */

/** Long enough for the frame that shows a move to be drawn first. */
const WRITE_DELAY_MS = 60;

/** Writes that the store does not have yet. @type {Map<string, { write: Write, by?: object, isNoted: boolean }>} */
const waiting = new Map(localValues(JOURNAL).map((write) => [write.key, { write, isNoted: true }]));
/** Unknown until the store has been asked. @type {boolean | undefined} */
let hasEarlier;
let wasErased = false;
/** @type {Promise<Error | undefined>} */
let flushing = Promise.resolve(undefined);
let timer = 0;

/** Sends "change" when rows have changed, "trouble" when its fields have, and "erased". */
export const device = Object.assign(new EventTarget(), {
  /** @type {Trouble | undefined} */
  trouble: undefined,
  /** Whether every move so far will outlast the page. */
  isSaving: true,
});

/** @param {object} [by] the table that made the change, which need not look again */
const changed = (by) => device.dispatchEvent(new CustomEvent("change", { detail: by }));

/** @type {BroadcastChannel | undefined} */
let otherTabs;
try {
  otherTabs = new BroadcastChannel("reversi");
  otherTabs.onmessage = () => changed();
} catch {
  // With cookies blocked there is nothing to share.
}

database.addEventListener("closed", () => changed());
database.addEventListener("erased", () => {
  wasErased = true;
  device.dispatchEvent(new Event("erased"));
});

/** @param {unknown} [failure] */
function report(failure) {
  const standIn = hasDatabase || isTrial ? undefined : webStorage() ? "no_database" : "blocked";
  const cause = /** @type {const} */ (["full", "lost"]).find((code) => code === Object(failure).code);
  const trouble = cause ?? standIn ?? (wasErased ? "erased" : undefined);
  const isSaving = standIn !== "blocked" && (!cause || [...waiting.values()].every(({ isNoted }) => isNoted));
  if (trouble === device.trouble && isSaving === device.isSaving) return;
  Object.assign(device, { trouble, isSaving });
  device.dispatchEvent(new Event("trouble"));
}

/**
 * @template Result
 * @param {(transaction: Transaction) => Promise<Result>} work
 * @param {object} [by]
 */
async function commit(work, by) {
  const { result, hasWritten } = await run(work);
  if (hasWritten) {
    otherTabs?.postMessage(0);
    changed(by);
  }
  return result;
}

/**
 * Takes what a table has written.
 * @param {Write[]} writes
 * @param {object} by
 */
function keep(writes, by) {
  for (const write of writes) {
    const entry = { write, by, isNoted: false };
    waiting.set(write.key, entry);
    try {
      webStorage()?.setItem(JOURNAL + write.key, JSON.stringify(write));
      entry.isNoted = webStorage() !== undefined;
    } catch {}
    timer ||= window.setTimeout(flush, WRITE_DELAY_MS);
  }
}

/** All that the store lacks: the work that stores it, and what to do once that has been committed. */
async function arrears() {
  const earlier = hasEarlier ? await (await import("./earlier.js")).prepareTakeIn() : undefined;
  await loadTable();
  const entries = [...waiting.values()];
  return {
    by: entries.every(({ by }) => by === entries[0]?.by) && !earlier ? entries[0]?.by : undefined,
    /** @param {Transaction} transaction */
    async work(transaction) {
      await earlier?.work(transaction);
      await save(
        transaction,
        entries.map(({ write }) => JSON.stringify(write)),
      );
    },
    done() {
      hasEarlier = false;
      earlier?.done();
      for (const entry of entries.filter(({ write }) => waiting.get(write.key)?.write === write)) {
        waiting.delete(entry.write.key);
        strike(JOURNAL + entry.write.key, JSON.stringify(entry.write));
      }
    },
  };
}

async function storeArrears() {
  if (hasEarlier === undefined) {
    const { result } = await run((transaction) => transaction.find(false, EARLIER, "", 1));
    hasEarlier = result.length + localEntries(EARLIER).length + (hasDatabase ? localEntries(ROWS).length : 0) > 0;
  }
  if (!hasEarlier && waiting.size === 0) return;
  const { work, done, by } = await arrears();
  await commit(work, by);
  done();
  report();
}

/** Resolves when the store has been offered everything so far, to the failure if there was one. */
export function flush() {
  clearTimeout(timer);
  timer = 0;
  flushing = flushing.then(storeArrears).then(
    () => undefined,
    (failure) => {
      report(failure);
      return failure;
    },
  );
  return flushing;
}

/**
 * Runs `work` on a copy in memory of these rows and of all that waits to be stored.
 * @template Result
 * @param {import("./types.js").Row[]} rows
 * @param {(transaction: Transaction) => Promise<Result>} work
 */
export async function onCopy(rows, work) {
  const [{ inMemory }, waited] = await Promise.all([import("./memory.js"), arrears()]);
  const copy = new Map(rows.map((row) => [row.key, row]));
  const catchingUp = inMemory(copy);
  await waited.work(catchingUp);
  await catchingUp.commit();
  const transaction = inMemory(copy);
  return { result: await work(transaction), hasWritten: transaction.hasWritten };
}

/**
 * One action, as one transaction. It rejects with the code "full" or "lost", and then has changed nothing.
 * @template Result
 * @param {(transaction: Transaction) => Promise<Result>} work
 */
export async function transact(work) {
  const failure = await flush();
  if (failure && Object(failure).code !== "full") throw failure;
  if (failure) {
    // The shelf and a backup must still have the moves that did not fit.
    const stored = await run((transaction) => transaction.find(false, "", "", 2 ** 32 - 1));
    const { result, hasWritten } = await onCopy(stored.result, work);
    if (!hasWritten) return result;
  }
  try {
    const result = await commit(work);
    report(failure);
    return result;
  } catch (error) {
    if (Object(error).code === "lost") report(error);
    throw error;
  }
}

/** @type {import("./types.js").Store} */
export const deviceStore = { events: device, transact, keep, tab: webStorage("sessionStorage") };

/**
 * A hidden tab may be closed without warning, or frozen so that it hears nothing.
 * @param {AbortSignal} signal
 */
export const followVisibility = (signal) =>
  document.addEventListener("visibilitychange", () => (document.hidden ? flush() : changed()), { signal });
