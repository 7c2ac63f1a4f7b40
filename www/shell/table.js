import { open_table } from "../../generated/table/table.js";
import { flush, onCopy } from "../platform/storage/device.js";
import { loadTable } from "../platform/table-module.js";

/** @import { Table as RustTable } from "../../generated/table/table.js" */
/** @import { Store } from "../platform/storage/types.js" */
/** @import { Intent, Reply, Snapshot } from "../types.js" */

/** What a board needs before it can open. */
export const prepareTables = () => Promise.all([loadTable(), flush()]);

/** One board's Rust. An intent is answered at once, unless it needs stored rows or follows one that does. */
export class Table {
  #rust;
  #store;
  /** In sessionStorage. */
  #tabKey;
  /** Intents keep their order: a tap after "Open" must not reach the game before it. @type {Promise<unknown> | undefined} */
  #waiting;

  /**
   * Where the store fails, the board opens on what the journal has, and a note says what is wrong.
   * @param {Store} store
   * @param {Record<string, string>} options the element's attributes
   */
  static async open(store, options) {
    const tabKey = `reversi:board:${options["storage-key"]}`;
    /** @param {import("../platform/storage/types.js").Transaction} transaction */
    const open = (transaction) => open_table(transaction, JSON.stringify(options), store.tab?.getItem(tabKey));
    const rust = await store.transact(open).catch(async (error) => {
      if (!["full", "lost"].includes(error.code)) throw error;
      return (await onCopy([], open)).result;
    });
    return new Table(rust, store, tabKey);
  }

  /**
   * @param {RustTable} rust
   * @param {Store} store
   * @param {string} tabKey
   */
  constructor(rust, store, tabKey) {
    this.#store = store;
    this.#rust = rust;
    this.#tabKey = tabKey;
    this.opening = this.#take(rust.opening());
  }

  /**
   * @param {Intent} intent
   * @param {(snapshot: Snapshot) => unknown} answered
   * @returns {Promise<unknown> | undefined} unless it was answered at once
   */
  send(intent, answered) {
    const text = JSON.stringify(intent);
    const carryOut = () =>
      this.#rust.needs_rows(text) ? this.#withRows(text, answered) : void answered(this.#apply(text));
    const done = (this.#waiting ? this.#waiting.then(carryOut, carryOut) : carryOut())?.finally(() => {
      if (this.#waiting === done) this.#waiting = undefined;
    });
    this.#waiting = done;
    return done;
  }

  /**
   * Follows the clock and the store. Taps do not wait for it, as what it brings is merged with them.
   * @param {(snapshot: Snapshot) => unknown} answered
   */
  async refresh(answered) {
    await this.#withRows('"refresh"', answered);
  }

  /**
   * Tells the table of all that happens to the store.
   * @param {(snapshot: Snapshot) => unknown} answered
   * @param {AbortSignal} signal
   */
  follow(answered, signal) {
    const { events } = this.#store;
    const report = () => answered(this.#apply(JSON.stringify({ saving: events.isSaving })));
    const changed = (/** @type {Event} */ event) => Object(event).detail === this || this.refresh(answered);
    events.addEventListener("change", changed, { signal });
    events.addEventListener("trouble", report, { signal });
    events.addEventListener("erased", () => this.#apply('"save_again"'), { signal });
    if (!events.isSaving) report();
  }

  /**
   * @param {string} intent
   * @param {(snapshot: Snapshot) => unknown} answered
   */
  async #withRows(intent, answered) {
    const rows = await this.#store.transact((transaction) => this.#rust.fetch(transaction, intent)).catch(console.warn);
    answered(this.#apply(intent, rows ?? undefined));
  }

  /**
   * @param {string} intent
   * @param {import("../../generated/table/table.js").Rows} [rows]
   */
  #apply(intent, rows) {
    return this.#take(this.#rust.apply(intent, rows));
  }

  /** @param {string} reply */
  #take(reply) {
    /** @type {Reply} */
    const { view, writes, for_tab } = JSON.parse(reply);
    this.#store.keep(writes, this);
    try {
      if (for_tab) this.#store.tab?.setItem(this.#tabKey, for_tab);
    } catch {
      // A reload then brings back the game that any tab had out last.
    }
    return view;
  }
}
