/**
 * The answer to a question about what is stored, kept up to date.
 * @template Value
 */
export class Query {
  #ask;
  #key;
  #answered;
  #value;
  #askedFor;
  /** @type {Promise<void> | undefined} */
  #asking;
  #isStale = false;
  /** Why the latest asking failed, if it did. @type {unknown} */
  error;

  /**
   * @param {() => Promise<Value>} ask
   * @param {() => string} key
   * @param {{ value: Value, askedFor: string }} first
   * @param {() => void} answered
   */
  constructor(ask, key, { value, askedFor }, answered) {
    this.#ask = ask;
    this.#key = key;
    this.#value = value;
    this.#askedFor = askedFor;
    this.#answered = answered;
  }

  /** The latest answer. It stays while a newer one is on its way, and if that fails. */
  get value() {
    if (this.#askedFor !== this.#key()) this.reload();
    return this.#value;
  }

  /** Whether a newer answer is on its way. */
  get loading() {
    return this.#asking !== undefined || this.#askedFor !== this.#key();
  }

  /** Asks again, one question at a time, so that an older answer can never follow a newer one. */
  reload() {
    this.#isStale = true;
    this.#askedFor = this.#key();
    this.#asking ??= Promise.resolve().then(() => this.#catchUp());
    return this.#asking;
  }

  async #catchUp() {
    while (this.#isStale) {
      this.#isStale = false;
      try {
        this.#value = await this.#ask();
        this.error = undefined;
      } catch (error) {
        this.error = error;
      }
    }
    this.#asking = undefined;
    this.#answered();
  }
}

/**
 * Makes one screen's `context.query`.
 * @param {EventTarget} store sends "change"
 * @param {AbortSignal} signal
 * @param {(error: unknown, retry: () => unknown) => void} answered hears of each later answer, and of any query that is failing
 * @returns {import("../types.js").Context["query"]}
 */
export function queries(store, signal, answered) {
  /** @type {Query<unknown>[]} */
  const all = [];
  let changes = 0;
  const reload = () => Promise.all(all.map((query) => query.reload()));
  function changed() {
    changes += 1;
    reload();
  }
  store.addEventListener("change", changed, { signal });
  const tell = () => signal.aborted || answered(all.find(({ error }) => error)?.error, reload);

  return async (ask, dependsOn) => {
    const key = () => JSON.stringify([dependsOn?.()]);
    const [before, askedFor] = [changes, key()];
    const query = new Query(ask, key, { value: await ask(), askedFor }, tell);
    all.push(query);
    if (changes > before) query.reload();
    return query;
  };
}
