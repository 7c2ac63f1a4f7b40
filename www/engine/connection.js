// One started engine: sends it a message at a time and waits for the answer.
import { codedError } from "./errors.js";

/** @typedef {import("./hosts.js").Host} Host */

/** A worker that a browser blocks can stay silent, with no error to say so. */
const START_TIMEOUT_MS = 15_000;

export class Connection {
  /** @type {Host | undefined} */
  #host;
  /** @type {{ resolve(result: unknown): void, reject(error: unknown): void, report?(progress: any): void } | undefined} */
  #waiting;
  /** Once closed, by a crash or on purpose, it never answers again. */
  closed = false;

  /**
   * @param {import("./hosts.js").Opener} open
   * @param {ArrayBuffer} wasm
   */
  static async start(open, wasm) {
    const connection = new Connection();
    const host = await open((reply) => connection.#receive(reply));
    connection.#host = host;
    const timer = setTimeout(() => connection.#receive({ crash: "it did not start in time" }), START_TIMEOUT_MS);
    try {
      await connection.send({ wasm, longest_call_ms: host.longestCallMs });
    } finally {
      clearTimeout(timer);
    }
    return connection;
  }

  /**
   * @param {Parameters<Host["send"]>[0]} message
   * @param {(progress: any) => void} [report]
   * @returns {Promise<unknown>}
   */
  send(message, report) {
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject, report };
      if (this.closed) this.close();
      else this.#host?.send(message);
    });
  }

  /** @param {string} [why] */
  close(why = "it was stopped") {
    this.closed = true;
    this.#host?.stop();
    this.#waiting?.reject(codedError("engine_failed", `The engine failed: ${why}`));
  }

  /** @param {import("./service.js").Reply} reply */
  #receive(reply) {
    if (this.closed) return;
    if ("progress" in reply) this.#waiting?.report?.(reply.progress);
    else if ("result" in reply) this.#waiting?.resolve(reply.result);
    else if ("refusal" in reply) this.#waiting?.reject(codedError(reply.refusal.code, reply.refusal.message));
    else this.close(reply.crash);
  }
}
