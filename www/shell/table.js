import loadWasm, { Table } from "../../generated/table/table.js";
import { once } from "../once.js";
import { isTrial } from "../platform/place.js";
import { cache, catchUp, flush, recover } from "../platform/storage/device.js";
import { localEntries, VERSION_1_PREFIX } from "../platform/storage/journal.js";

/** @import { Intent, Snapshot } from "../types.js" */

async function takeInVersion1() {
  if (localEntries(VERSION_1_PREFIX).length > 0) await (await import("../platform/version-1.js")).takeIn();
}

/** Safari uses a preloaded file only for a request without CORS, which a sandboxed frame cannot read. */
function preloadedWasm() {
  const link = /** @type {HTMLLinkElement | null} */ (document.getElementById("reversi-wasm"));
  if (link && origin !== "null")
    return { module_or_path: fetch(link.href, { mode: "no-cors", credentials: "include" }) };
}

/** What a board needs before it can open. */
export const prepareTables = once(() => Promise.all([loadWasm(preloadedWasm()), recover().then(takeInVersion1)]));

/** @param {AbortSignal} signal */
export function followOtherTabs(signal) {
  const takeIn = () => takeInVersion1().catch(console.warn);
  addEventListener("storage", ({ key, newValue }) => newValue && key?.startsWith(VERSION_1_PREFIX) && takeIn(), {
    signal,
  });
  // A hidden tab may be closed without warning, or frozen so that it hears nothing.
  document.addEventListener("visibilitychange", () => (document.hidden ? flush() : takeIn().then(catchUp)), { signal });
}

/** Without the database a game still plays, and the next write says what is wrong. */
const fetchRows = () => cache.fetch().catch(console.warn);

function tabStorage() {
  try {
    return isTrial ? undefined : sessionStorage;
  } catch {}
}

/**
 * One board's Rust. It answers at once, unless it has to wait for rows from the database.
 * @param {Record<string, string>} options the element's attributes
 */
export async function openTable(options) {
  async function open() {
    for (;;) {
      const opened = Table.open(JSON.stringify(options), cache, tabStorage());
      if (opened) return opened;
      if (!cache.isWaiting) throw new Error("The table cannot read its attributes");
      await fetchRows();
    }
  }
  const table = await open();
  /** Intents keep their order: a tap after "Sketch" must not reach the game. @type {Promise<unknown> | undefined} */
  let waiting;

  /**
   * @param {string} intent
   * @param {(snapshot: Snapshot) => unknown} answered
   * @returns {Promise<void> | undefined} unless it was answered at once
   */
  function carryOut(intent, answered) {
    const snapshot = table.send(intent);
    if (snapshot) return void answered(JSON.parse(snapshot));
    if (!cache.isWaiting) throw new Error(`The table does not know ${intent}`);
    return fetchRows().then(() => carryOut(intent, answered));
  }

  return {
    /** @returns {Snapshot} */
    snapshot: () => JSON.parse(table.snapshot()),

    /** @param {string} theme */
    setTheme: (theme) => table.set_theme(theme),

    /**
     * @param {Intent} intent
     * @param {(snapshot: Snapshot) => unknown} answered
     */
    send(intent, answered) {
      const run = () => carryOut(JSON.stringify(intent), answered);
      const done = (waiting ? waiting.then(run) : run())?.finally(() => {
        if (waiting === done) waiting = undefined;
      });
      waiting = done ?? waiting;
      return done;
    },

    /**
     * Calls back if the last snapshot lacked something, such as the tally, once that has come.
     * @param {() => unknown} fetched
     */
    complete: (fetched) => cache.isWaiting && fetchRows().then(fetched),
  };
}
