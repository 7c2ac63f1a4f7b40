// What this device keeps, as the boards on this page see it. A write goes to the journal at once and
// to the database just after, and then the other tabs hear of it.
import { isTrial } from "../place.js";
import { Cache } from "./cache.js";
import { connect, unwritten, writeRows } from "./database.js";
import { carriedRows, note, notedRows, strike } from "./journal.js";

/** @import { Row } from "./database.js" */

/**
 * Why something is not safely kept. With "no_database", the journal is all there is.
 * @typedef {"full" | "blocked" | "no_database"} Trouble
 */

/** Long enough for the frame that shows a move to be drawn first. */
const WRITE_DELAY_MS = 60;

/** Keys that are still to be written, each with the reason if the journal refused it. @type {Map<string, unknown>} */
const queue = new Map();
/** Keys whose last write is nowhere but in memory. @type {Set<string>} */
const unsaved = new Set();
const otherTabs = new BroadcastChannel("reversi");
let writing = Promise.resolve();
let timer = 0;

export const device = Object.assign(new EventTarget(), {
  /** @type {Trouble | undefined} */
  trouble: undefined,
  /** Set when there was no room for many rows at once, though there may be for a move. */
  isNearlyFull: false,
});

const announce = () => device.dispatchEvent(new Event("change"));

/** @param {unknown} error */
export const isQuotaError = (error) => /** @type {Error | undefined} */ (error)?.name === "QuotaExceededError";

/**
 * @param {Row} row
 * @returns {boolean} whether it will outlast the page, as far as is known
 */
export function write(row) {
  const refusal = note(row);
  unwritten.set(row.key, row);
  queue.set(row.key, refusal);
  if (refusal && device.trouble) unsaved.add(row.key);
  else unsaved.delete(row.key);
  timer ||= window.setTimeout(flush, WRITE_DELAY_MS);
  return !unsaved.has(row.key);
}

/** @param {string} key */
export const isSaved = (key) => !unsaved.has(key);

export const cache = Object.assign(new Cache(write), { isSaved });

/** Resolves when the database has been offered every row so far. */
export function flush() {
  clearTimeout(timer);
  timer = 0;
  writing = writing.then(writeQueue);
  return writing;
}

async function writeQueue() {
  if (queue.size === 0) return;
  const before = `${device.trouble}${unsaved.size}`;
  const database = await connect();
  const rows = [...queue.keys()].flatMap((key) => unwritten.get(key) ?? []);
  let failure = database || isTrial ? undefined : "none";
  let wasOvertaken = false;
  // Removals go first and by themselves, as they may make the room that the rest needs.
  for (const group of [rows.filter(({ text }) => !text), rows.filter(({ text }) => text)]) {
    if (!database || group.length === 0) continue;
    try {
      const overtaken = await writeRows(database, group);
      for (const row of group) settle(row, overtaken.includes(row));
      wasOvertaken ||= overtaken.length > 0;
    } catch (error) {
      failure = /** @type {any} */ (error);
    }
  }
  const refusals = failure ? [...queue].filter(([, refusal]) => refusal) : [];
  for (const [key] of refusals) unsaved.add(key);
  const isFull = [failure, ...refusals.map(([, refusal]) => refusal)].some(isQuotaError);
  device.trouble = failure ? (isFull ? "full" : refusals.length > 0 ? "blocked" : "no_database") : undefined;
  otherTabs.postMessage(0);
  if (wasOvertaken) await cache.reload().catch(console.warn);
  if (wasOvertaken || before !== `${device.trouble}${unsaved.size}`) announce();
}

/**
 * @param {Row} row
 * @param {boolean} wasOvertaken Rust then keeps both games
 */
function settle(row, wasOvertaken) {
  if (unwritten.get(row.key) !== row) return;
  strike(row);
  unwritten.delete(row.key);
  queue.delete(row.key);
  if (wasOvertaken) unsaved.add(row.key);
  else unsaved.delete(row.key);
}

/** Takes in what a closed tab has left in the journal. */
export async function recover() {
  for (const row of notedRows()) {
    if (row.at <= (unwritten.get(row.key)?.at ?? 0)) continue;
    unwritten.set(row.key, row);
    queue.set(row.key, undefined);
  }
  // The journal can be older than the database, and only a write finds that out.
  if (await connect()) await flush();
  else for (const row of carriedRows()) if (!unwritten.has(row.key)) unwritten.set(row.key, row);
}

/** Has the boards on this page look again, after a write that was not their own. */
export async function reload() {
  await cache.reload().catch(console.warn);
  announce();
}

/** The same, and the boards in other tabs too. */
export function reloadEverywhere() {
  otherTabs.postMessage(0);
  return reload();
}

/** After a time in which this page may have missed something. */
export const catchUp = () => recover().then(reload);

otherTabs.onmessage = async () => ((await connect()) ? reload() : catchUp());
