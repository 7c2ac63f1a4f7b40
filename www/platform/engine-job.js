import { download, holdEngine } from "./engine.js";

/** @import { Context } from "../types.js" */

/** A download that takes longer than this is spoken of, and again at this pace if it has got further. */
const SLOW_MS = 3000;
/** Wi-Fi can come back without the browser noticing that it was gone. */
const RETRY_MS = 10_000;

/**
 * Work for the engine, of which only the latest matters: starting again drops the earlier run.
 * It tells of a slow download, and after a failed one it goes on by itself when the network is back.
 */
export class EngineJob {
  /** @type {AbortController | undefined} */
  #run;
  /** @type {"idle" | "working" | "done" | "failed"} */
  state = "idle";
  #context;
  #settled;

  /**
   * @param {Context} context
   * @param {() => unknown} settled called when a run that was not dropped ends, well or badly
   */
  constructor(context, settled) {
    this.#context = context;
    this.#settled = settled;
    context.signal.addEventListener("abort", () => this.stop());
    holdEngine(context.boardSignal);
  }

  /** @param {(signal: AbortSignal) => Promise<unknown>} work */
  async start(work) {
    this.stop();
    // The person has asked again, and should not wait on a retry that hangs.
    if (this.state === "failed" && download?.bytes === 0) download.restart();
    this.#run = new AbortController();
    const { signal } = this.#run;
    this.state = "working";
    while (!signal.aborted) {
      const stopWatching = this.#watchDownload(signal);
      const failure = await work(signal).then(
        () => undefined,
        (error) => ({ error }),
      );
      stopWatching();
      if (signal.aborted) return;
      this.#settle(failure);
      if (failure?.error?.code !== "engine_failed") return;
      await networkMayBeBack();
    }
  }

  stop() {
    this.#run?.abort();
    if (this.state === "working") this.state = "idle";
  }

  /** @param {{ error: unknown }} [failure] */
  #settle(failure) {
    if (failure && this.state === "failed") return;
    if (failure) console.warn(failure.error);
    this.state = failure ? "failed" : "done";
    this.#settled();
  }

  /** @param {AbortSignal} signal */
  #watchDownload(signal) {
    const context = this.#context;
    const restart = () => download?.restart();
    /** @type {number | undefined} */
    let told;
    const timer = setInterval(() => {
      const kilobytes = download && this.state === "working" ? Math.round(download.bytes / 1000) : undefined;
      const { t } = context;
      const offer = { label: t("retry"), run: restart };
      if (kilobytes === undefined) context.notes.hide("engine");
      else if (kilobytes !== told) context.notes.show("engine", t("engine-slow", { kilobytes }), offer);
      told = kilobytes;
    }, SLOW_MS);
    function stop() {
      clearInterval(timer);
      removeEventListener("online", restart);
      signal.removeEventListener("abort", stop);
      if (told !== undefined) context.notes.hide("engine");
      told = undefined;
    }
    addEventListener("online", restart);
    signal.addEventListener("abort", stop);
    return stop;
  }
}

const networkMayBeBack = () =>
  new Promise((resolve) => {
    const timer = setTimeout(back, RETRY_MS);
    function back() {
      clearTimeout(timer);
      removeEventListener("online", back);
      resolve(undefined);
    }
    addEventListener("online", back);
  });
