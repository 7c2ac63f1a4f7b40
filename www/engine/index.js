// neighborhood-reversi/engine: queues calls, cancels them, and restarts the engine when needed.
import { analyzeArguments, chooseArguments, compareArguments, reviewArguments } from "./arguments.js";
import { Connection } from "./connection.js";
import { codedError } from "./errors.js";
import { downloadWasm, OPENERS, openInPage } from "./hosts.js";

/**
 * @typedef {object} Job
 * @property {import("./service.js").Call} call
 * @property {(progress: any) => void} [report]
 * @property {(result: any) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {boolean} [crashed] whether it has crashed the engine once already
 */

class Engine {
  #wasm;
  /** @type {import("./hosts.js").Opener | undefined} the last to start a worker, tried first next time */
  #workerOpener;
  /** @type {Connection | undefined} */
  #connection;
  /** @type {Job[]} */
  #queue = [];
  /** @type {Job | undefined} */
  #running;
  #working = false;
  #closed = false;
  /** The searches of the game last reviewed, so that it can go on, or be read for the other player. */
  #reviewed = { game: "", appraisals: /** @type {{ margin: number }[]} */ ([]) };

  /** @param {ArrayBuffer} wasm */
  constructor(wasm) {
    this.#wasm = wasm;
  }

  /** @param {import("./index.js").LoadOptions} options */
  static async load(options) {
    const engine = new Engine(await downloadWasm(options));
    await engine.#connect();
    return engine;
  }

  get in_worker() {
    return this.#workerOpener !== undefined;
  }

  /**
   * @param {import("./index.js").GameOrData} game
   * @param {import("./index.js").AnalyzeOptions} [options]
   */
  async analyze(game, options = {}) {
    return this.request("analyze", analyzeArguments(game, options), options);
  }

  /**
   * @param {import("./index.js").GameOrData} game
   * @param {import("./index.js").ChooseOptions} options
   */
  async choose(game, options) {
    return this.request("choose", chooseArguments(game, options), options);
  }

  /**
   * @param {import("./index.js").GameOrData} game
   * @param {string | number} a
   * @param {string | number} b
   * @param {import("./index.js").CompareOptions} [options]
   */
  async compare(game, a, b, options = {}) {
    return this.request("contrast", compareArguments(game, [a, b], options), options);
  }

  /**
   * @param {import("./index.js").GameOrData} played
   * @param {import("./index.js").ReviewOptions} [options]
   */
  async review(played, options = {}) {
    const { game, ...about } = reviewArguments(played, options);
    const { signal, on_progress } = options;
    const key = JSON.stringify({ ...game, info: null });
    if (this.#reviewed.game !== key) this.#reviewed = { game: key, appraisals: [] };
    const { appraisals } = this.#reviewed;
    const positions = game.moves.length / 2 + 1;
    while (appraisals.length < positions) {
      const at = appraisals.length;
      appraisals[at] = await this.request("appraise", { game, at }, { signal });
      on_progress?.({ margins: appraisals.map(({ margin }) => margin), positions });
    }
    return this.request("review", { game, appraisals, ...about }, { signal });
  }

  /**
   * @param {string} name
   * @param {object} [args]
   * @param {import("./index.js").RequestOptions<any>} [options]
   * @returns {Promise<any>}
   */
  async request(name, args = {}, { signal, on_progress } = {}) {
    if (this.#closed) throw closedError();
    if (signal?.aborted) throw signal.reason;
    const call = { name, args: JSON.parse(JSON.stringify(args)) };
    let abort = () => {};
    try {
      return await new Promise((resolve, reject) => {
        const job = { call, report: on_progress, resolve, reject };
        abort = () => this.#cancel(job, signal?.reason);
        signal?.addEventListener("abort", abort);
        this.#queue.push(job);
        if (!this.#working) this.#work();
      });
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  }

  close() {
    this.#closed = true;
    for (const job of this.#queue) this.#cancel(job, closedError());
    this.#connection?.close();
  }

  /**
   * @param {Job} job
   * @param {unknown} reason
   */
  #cancel(job, reason) {
    job.reject(reason);
    this.#dequeue(job);
    // Without shared memory, which needs special headers, only ending a worker interrupts it.
    if (job === this.#running) this.#connection?.close();
  }

  /** @param {Job} job */
  #dequeue(job) {
    this.#queue = this.#queue.filter((other) => other !== job);
  }

  async #work() {
    this.#working = true;
    for (let next = this.#queue[0]; next; next = this.#queue[0]) {
      const job = next;
      try {
        const connection = this.#connection?.closed === false ? this.#connection : await this.#connect();
        if (job !== this.#queue[0]) continue;
        this.#running = job;
        job.resolve(await connection.send(job.call, (progress) => this.#report(job, progress)));
      } catch (error) {
        if (this.#connection?.closed && !job.crashed) {
          job.crashed = true;
          continue;
        }
        job.reject(error);
      } finally {
        this.#running = undefined;
      }
      this.#dequeue(job);
    }
    this.#working = false;
    if (this.#closed) this.#connection?.close();
  }

  /**
   * @param {Job} job
   * @param {unknown} progress
   */
  #report(job, progress) {
    try {
      job.report?.(progress);
    } catch (error) {
      this.#cancel(job, error);
    }
  }

  async #connect() {
    let cause;
    for (const opener of new Set(this.#workerOpener ? [this.#workerOpener, ...OPENERS] : OPENERS)) {
      try {
        this.#connection = await Connection.start(opener, this.#wasm);
        this.#workerOpener = opener === openInPage ? undefined : opener;
        return this.#connection;
      } catch (error) {
        cause = error;
      }
    }
    throw codedError("engine_failed", "The engine could not start.", cause);
  }
}

const closedError = () => codedError("engine_closed", "The engine has been closed.");

/**
 * @param {import("./index.js").LoadOptions} [options]
 * @returns {Promise<import("./index.js").Engine>}
 */
export async function load_engine(options) {
  try {
    if (options?.signal?.aborted) throw options.signal.reason;
    return await Engine.load({ ...options });
  } catch (error) {
    if (options?.signal?.aborted) throw options.signal.reason;
    if (Object(error).code === "engine_failed") throw error;
    throw codedError("engine_failed", "The engine could not be downloaded.", error);
  }
}
