import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import { isolate } from "./isolate.js";

/** @import { Catalog, Fact, LanguageFacts, Translate } from "./types.js" */

/** A page's first `Intl.NumberFormat` takes some 30 ms to make, and a count of discs needs none. */
class SmallNumber extends FluentNumber {
  toString() {
    return String(this.value);
  }
}

/** The sentences that have been fetched so far, in one language at a time. */
export class Words {
  #languages;
  #bundle;
  /** @type {Set<Catalog>} */
  #catalogs = new Set();
  /** @type {Intl.ListFormat | undefined} */
  #lists;

  /**
   * @param {Record<string, LanguageFacts>} languages
   * @param {string} language
   */
  constructor(languages, language) {
    this.#languages = languages;
    this.language = language;
    this.#bundle = this.#newBundle();
  }

  get direction() {
    return this.#languages[this.language]?.direction;
  }

  /** It stays the same function when the language changes. */
  t = /** @type {Translate} */ (
    Object.assign(this.#format.bind(this), {
      has: (/** @type {string} */ id) => Boolean(this.#pattern(id)),
      list: (/** @type {string[]} */ items) =>
        items.length < 2 ? isolate(items.join()) : this.prepareLists().format(items.map(isolate)),
      join: (/** @type {unknown[]} */ ...sentences) =>
        sentences.filter(Boolean).join(this.#format("between-sentences")),
    })
  );

  /** The first list takes some 30 ms, which is better spent before a move needs it. */
  prepareLists() {
    this.#lists ??= new Intl.ListFormat(this.#languages[this.language]?.lists);
    return this.#lists;
  }

  /**
   * @param {Catalog} catalog
   * @returns {Promise<void>}
   */
  async add(catalog) {
    if (this.#catalogs.has(catalog)) return;
    const { language } = this;
    const source = await catalog(language);
    if (language !== this.language) return this.add(catalog);
    this.#catalogs.add(catalog);
    this.#bundle.addResource(new FluentResource(source));
  }

  /**
   * Changes all the sentences at once, or none of them.
   * @param {string} language
   * @returns {Promise<void>}
   */
  async translate(language) {
    const sources = await Promise.all([...this.#catalogs].map((catalog) => catalog(language)));
    if (this.#catalogs.size > sources.length) return this.translate(language);
    this.language = language;
    this.#lists = undefined;
    this.#bundle = this.#newBundle();
    this.#bundle.addResource(new FluentResource(sources.join("\n")));
  }

  /** Left to right, only names from the right need marks around them, and `isolate` leaves all other text plain. */
  #newBundle() {
    return new FluentBundle(this.language, { useIsolating: this.direction === "rtl" });
  }

  /** @param {string} id */
  #pattern(id) {
    const [name = "", attribute] = id.split(".");
    const message = this.#bundle.getMessage(name);
    return attribute ? message?.attributes[attribute] : message?.value;
  }

  /**
   * A fault in a sentence is reported, and the rest of the screen is still drawn.
   * @param {string} id
   * @param {Record<string, Fact>} [facts]
   */
  #format(id, facts = {}) {
    const pattern = this.#pattern(id);
    const faults = pattern ? [] : [new Error(`The sentence ${id} has not been fetched, or does not exist`)];
    const values = Object.fromEntries(Object.entries(facts).map(([name, fact]) => [name, this.#valueOf(fact)]));
    const text = this.#bundle.formatPattern(pattern ?? id, values, faults);
    for (const fault of faults) reportError(fault);
    return text;
  }

  /** @param {Fact} fact */
  #valueOf(fact) {
    if (Array.isArray(fact)) return this.t.list(fact);
    if (typeof fact === "string") return isolate(fact);
    return typeof fact === "number" && Number.isInteger(fact) && Math.abs(fact) < 1000 ? new SmallNumber(fact) : fact;
  }
}
