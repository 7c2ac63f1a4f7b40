import { holdEngine } from "./engine.js";

/** @import { Context } from "../types.js" */

/** Work for the engine, of which only the latest matters: starting again drops the earlier run. */
export class EngineJob {
  /** @type {AbortController | undefined} */
  #run;
  /** @type {"idle" | "working" | "done" | "failed"} */
  state = "idle";
  #settled;

  /**
   * @param {Context} context
   * @param {() => unknown} settled called when a run that was not dropped ends, well or badly
   */
  constructor(context, settled) {
    this.#settled = settled;
    context.signal.addEventListener("abort", () => this.stop());
    holdEngine(context.signal);
  }

  /** @param {(signal: AbortSignal) => Promise<unknown>} work */
  async start(work) {
    this.stop();
    this.#run = new AbortController();
    const { signal } = this.#run;
    this.state = "working";
    const failure = await work(signal).then(
      () => undefined,
      (error) => ({ error }),
    );
    if (signal.aborted) return;
    if (failure) console.warn(failure.error);
    this.state = failure ? "failed" : "done";
    this.#settled();
  }

  stop() {
    this.#run?.abort();
    if (this.state === "working") this.state = "idle";
  }
}
