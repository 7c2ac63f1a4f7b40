import { countRows, findRows, readRow, tagOf } from "./database.js";

/** @import { Row } from "./database.js" */

const THIS_TAB = Math.random();

/**
 * Answers Rust at once, from memory. A question that it cannot answer yet is put to the database by
 * the next `fetch`, and is then asked again. `crates/saved/src/storage.rs` says what each method means.
 */
export class Cache {
  /** @type {Map<string, Row | undefined>} */
  rows = new Map();
  /** @type {Map<string, { prefix: string, except?: string, value?: any, fresh?: boolean, fetching?: Promise<void> }>} */
  #answers = new Map();
  /** @type {Map<string, () => Promise<unknown> | undefined>} */
  #wanted = new Map();
  #written;

  /** @param {(row: Row) => boolean} written takes each new row, and says whether it will last */
  constructor(written) {
    this.#written = written;
  }

  get isWaiting() {
    return this.#wanted.size > 0;
  }

  async fetch() {
    const fetches = [...this.#wanted.values()];
    this.#wanted.clear();
    await Promise.all(fetches.map((each) => each()));
  }

  /** Fetches all that it holds again, after someone else has written. */
  async reload() {
    await Promise.all([...this.rows.keys()].map((key) => this.#read(key)));
    for (const answer of this.#answers.values()) answer.fresh = false;
  }

  /** @param {string} key */
  get(key) {
    if (!this.rows.has(key)) this.#wanted.set(key, () => this.#read(key));
    return this.rows.get(key)?.text;
  }

  /**
   * @param {string} key
   * @param {string | undefined} text
   * @param {string[]} tags
   */
  put(key, text, tags, at = Date.now()) {
    const old = this.rows.get(key);
    const seen = (old?.by === THIS_TAB ? old.base : old?.at) ?? 0;
    // A game is the one kind of row that is not tagged with its key.
    const base = tags[0] === key ? undefined : seen;
    const row = { key, text, tags, at: Math.max(at, (old?.at ?? 0) + 1), by: THIS_TAB, base };
    this.rows.set(key, row);
    this.#wanted.delete(key);
    this.outdate(row, old);
    return this.#written(row);
  }

  /**
   * Has the questions that a new row bears on asked again.
   * @param {Row} row
   * @param {Row | undefined} old
   */
  outdate(row, old) {
    for (const answer of this.#answers.values()) {
      if (answer.except !== row.key && (tagOf(row, answer.prefix) || tagOf(old, answer.prefix))) answer.fresh = false;
    }
  }

  /**
   * @param {string} prefix
   * @param {string} after
   * @param {number} limit
   * @returns {string[]}
   */
  find(prefix, after, limit) {
    const fetch = async () => (await findRows(prefix, after, limit)).map((row) => this.#remember(row.key, row));
    return this.#ask(`${prefix} ${after} ${limit}`, fetch, prefix) ?? [];
  }

  /**
   * @param {string} prefix
   * @param {string} except
   * @returns {number | undefined}
   */
  count(prefix, except) {
    return this.#ask(`${prefix} ${except}`, () => countRows(prefix, except), prefix, except);
  }

  /** @param {string} _key */
  isSaved = (_key) => true;

  /** @param {string} key */
  writtenAt(key) {
    return this.rows.get(key)?.at ?? 0;
  }

  /**
   * An answer that is out of date stands until the new one has come.
   * @param {string} question
   * @param {() => Promise<unknown>} fetch
   * @param {string} prefix
   * @param {string} [except]
   */
  #ask(question, fetch, prefix, except) {
    const answer = this.#answers.get(question) ?? { prefix, except };
    this.#answers.set(question, answer);
    const renew = async () => {
      answer.fresh = true;
      try {
        answer.value = await fetch();
      } finally {
        answer.fetching = undefined;
      }
    };
    if (!answer.fresh || answer.fetching) this.#wanted.set(question, () => (answer.fetching ??= renew()));
    return answer.value;
  }

  /** @param {string} key */
  async #read(key) {
    // Even if the database fails, the question must not come back for ever.
    try {
      this.#remember(key, await readRow(key));
    } finally {
      if (!this.rows.has(key)) this.rows.set(key, undefined);
    }
  }

  /**
   * @param {string} key
   * @param {Row | undefined} row
   */
  #remember(key, row) {
    this.rows.set(key, row);
    return key;
  }
}
