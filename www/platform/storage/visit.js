// What guests at a public table keep. It shares nothing with the device's store, and lasts over a reload but no longer.
import { save } from "../../../generated/table/table.js";
import { webStorage } from "./local.js";
import { inMemory } from "./memory.js";
import { byKey } from "./stand-in.js";

/** @import { Row, Store, Transaction } from "./types.js" */

/** With no touch for this long, the guests have left. */
export const VISIT_ENDS_MS = 5 * 60_000;

/** @implements {Store} */
export class VisitStore {
  events = Object.assign(new EventTarget(), { isSaving: true });
  #key;
  #rows;
  /** @type {Promise<unknown>} */
  #latest = Promise.resolve();
  #hasEnded = false;

  /**
   * @param {string} board its storage key
   * @param {import("../../types.js").Write[]} first what a new visit starts from
   */
  constructor(board, first) {
    this.#key = `reversi:visit:${board}`;
    /** @type {{ at: number, rows: Row[] }} */
    const { at, rows } = JSON.parse(webStorage("sessionStorage")?.getItem(this.#key) ?? "{}");
    /** Whether it goes on from before a reload. */
    this.isResumed = Math.abs(Date.now() - at) < VISIT_ENDS_MS;
    this.#rows = byKey(this.isResumed ? rows : first.map(({ key, text }) => ({ key, text: text ?? "", tags: [] })));
  }

  /**
   * @template Result
   * @param {(transaction: Transaction) => Promise<Result>} work
   * @param {object} [by]
   */
  transact(work, by) {
    const done = this.#latest.then(async () => {
      const transaction = inMemory(this.#rows);
      const result = await work(transaction);
      await transaction.commit();
      if (transaction.hasWritten) {
        this.#remember();
        this.events.dispatchEvent(new CustomEvent("change", { detail: by }));
      }
      return result;
    });
    this.#latest = done.catch(() => {});
    return done;
  }

  /** @type {Store["keep"]} */
  keep(writes, by) {
    const texts = writes.map((write) => JSON.stringify(write));
    if (texts.length > 0) this.transact((transaction) => save(transaction, texts), by).catch(console.warn);
  }

  end() {
    this.#hasEnded = true;
    webStorage("sessionStorage")?.removeItem(this.#key);
  }

  #remember() {
    const text = JSON.stringify({ at: Date.now(), rows: [...this.#rows.values()] });
    try {
      if (!this.#hasEnded) webStorage("sessionStorage")?.setItem(this.#key, text);
    } catch {
      // A reload then starts a new visit.
    }
  }
}
