import { Cache } from "./cache.js";
import { connect, tagOf, unwritten } from "./database.js";

/** @import { Row } from "./database.js" */

/**
 * A tag's first two parts, such as "thread/7/". Questions that are asked for each game name both.
 * @param {string} tag
 */
const groupOf = (tag) => tag.slice(0, tag.indexOf("/", tag.indexOf("/") + 1) + 1);

/** Every row in memory, for work that would otherwise ask the database thousands of questions. It sees its own writes. */
export class FullCopy extends Cache {
  /** The keys that have had a tag of each group. @type {Map<string, Set<string>>} */
  #groups = new Map();
  /** @type {Map<string, Row>} */
  #writes = new Map();

  /** @param {Row[]} rows */
  constructor(rows) {
    super((row) => {
      this.#writes.set(row.key, row);
      this.#index(row);
      return true;
    });
    for (const row of rows) {
      this.rows.set(row.key, row);
      this.#index(row);
    }
  }

  static async read() {
    const stored = (await (await connect())?.getAll("rows")) ?? [];
    return new FullCopy([...stored, ...unwritten.values()]);
  }

  /** @param {string} key */
  get(key) {
    return this.rows.get(key)?.text;
  }

  /** @type {Cache["find"]} */
  find(prefix, after, limit) {
    const group = groupOf(prefix);
    const keys = group ? (this.#groups.get(group) ?? []) : this.rows.keys();
    const tagged = Array.from(keys, (key) => ({ key, tag: tagOf(this.rows.get(key), prefix) }));
    const found = tagged.filter(({ tag }) => tag > after).sort((one, other) => (one.tag < other.tag ? -1 : 1));
    return found.slice(0, limit).map(({ key }) => key);
  }

  /** @type {Cache["count"]} */
  count(prefix, except) {
    return this.find(prefix, "", Number.POSITIVE_INFINITY).filter((key) => key !== except).length;
  }

  takeWrites() {
    return [...this.#writes.values()];
  }

  /** @param {Row} row */
  #index({ key, tags }) {
    for (const group of tags.map(groupOf)) this.#groups.set(group, (this.#groups.get(group) ?? new Set()).add(key));
  }
}
