// The value of every legal move: a glance at once, and then a search that deepens for as long as someone looks.
import { sharedEngine } from "../../../platform/engine.js";
import { EngineJob } from "../../../platform/engine-job.js";

/** @import { Analysis, AnalyzeOptions } from "../../../engine/index.js" */
/** @import { Context, GameData, StudyView } from "../context.js" */

/** So short that it is never interrupted, which would mean starting the worker again. */
export const GLANCE = { nodes: 60_000, every_move: true };
/** The same holds for this, which is all that a position gets while a review needs the engine. */
const SECOND_GLANCE = { ms: 80, every_move: true };
/** Someone who steps on within this time starts no long search. */
const DWELL_MS = 300;
const POSITIONS_KEPT = 600;

/** @param {GameData} game */
export const keyOf = ({ rules, setup, moves }) => JSON.stringify([rules, setup, moves]);

export class Values {
  /** The deepest search of each position. @type {Map<string, Analysis>} */
  #known = new Map();
  #job;
  #changed;
  #task = "";
  /** @type {Promise<unknown> | undefined} */
  #glance;

  /**
   * @param {Context} context
   * @param {() => unknown} changed
   */
  constructor(context, changed) {
    this.#changed = changed;
    this.#job = new EngineJob(context, changed);
  }

  get failed() {
    return this.#task !== "" && this.#job.state === "failed";
  }

  /** @param {GameData} game */
  of(game) {
    return this.#known.get(keyOf(game));
  }

  /**
   * Searches the position on the board, unless that is being done.
   * @param {StudyView} study
   * @param {boolean} isShared whether a review is waiting for the engine
   */
  search({ shown, list }, isShared) {
    const task = keyOf(shown) + isShared;
    if (task === this.#task) return;
    this.#task = task;
    /** @param {Analysis} found */
    const keep = (found) => this.#keep(shown, found) && this.#changed();
    this.#job.start(async (signal) => {
      const dwell = new Promise((resolve) => setTimeout(resolve, DWELL_MS));
      if (!this.of(shown)) await this.#glanceAt(shown, GLANCE, signal);
      if (signal.aborted) return;
      this.#changed();
      if (this.of(shown)?.exact) return;
      if (isShared) return dwell.then(() => this.#glanceAt(shown, SECOND_GLANCE, signal));

      // Ending a long search costs the worker, so wherever the next tap can lead is looked at first.
      const replies = this.of(shown)?.moves?.map(({ move }) => shown.moves + move) ?? [];
      for (const moves of [...replies, "", ...list.map((ply) => ply.moves)]) {
        const near = { ...shown, moves };
        if (!this.of(near)) await this.#glanceAt(near, GLANCE, signal);
      }
      await dwell;
      keep(await (await sharedEngine()).analyze(shown, { exact: true, every_move: true, signal, on_progress: keep }));
    });
  }

  /**
   * One at a time, so that none piles up behind a key that is held down.
   * @param {GameData} game
   * @param {AnalyzeOptions} limit
   * @param {AbortSignal} signal
   */
  async #glanceAt(game, limit, signal) {
    const [engine] = await Promise.all([sharedEngine(), this.#glance?.catch(() => {})]);
    if (signal.aborted) return;
    this.#glance = engine.analyze(game, limit).then(
      (found) => this.#keep(game, found),
      (error) => error.code === "game_over" || Promise.reject(error),
    );
    await this.#glance;
  }

  stop() {
    this.#task = "";
    this.#job.stop();
  }

  /**
   * Says whether it is deeper than what was known.
   * @param {GameData} game
   * @param {Analysis} found
   */
  #keep(game, found) {
    const known = this.of(game);
    if (known && !found.exact && (found.depth < known.depth || found.nodes <= known.nodes)) return false;
    this.#known.set(keyOf(game), found);
    const [oldest = ""] = this.#known.keys();
    if (this.#known.size > POSITIONS_KEPT) this.#known.delete(oldest);
    return true;
  }
}
