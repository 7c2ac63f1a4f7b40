// The value of every legal move: a glance at once, and then a search that deepens for as long as someone looks.
import { sharedEngine } from "../../../platform/engine.js";
import { EngineJob } from "../../../platform/engine-job.js";

/** @import { Analysis } from "../../../engine/index.js" */
/** @import { Context, GameData } from "../context.js" */

/** So short that it is never interrupted, which would mean starting the worker again. */
export const GLANCE = { nodes: 60_000, every_move: true };
/** Someone who steps on within this time starts no long search. */
const DWELL_MS = 350;
/** The engine does one thing at a time, so a review that is under way gets it back after this. */
const SHARE_MS = 600;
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
   * Searches this position, unless that is being done.
   * @param {GameData} game
   * @param {boolean} isShared whether a review is waiting for the engine
   */
  search(game, isShared) {
    const task = keyOf(game) + isShared;
    if (task === this.#task) return;
    this.#task = task;
    /** @param {Analysis} found */
    const keep = (found) => this.#keep(game, found);
    this.#job.start(async (signal) => {
      const [engine] = await Promise.all([sharedEngine(), this.#glance?.catch(() => {})]);
      if (!signal.aborted && !this.of(game)) this.#glance = engine.analyze(game, GLANCE).then(keep);
      else this.#glance = undefined;
      await this.#glance;
      if (this.of(game)?.exact) return;
      await new Promise((resolve) => setTimeout(resolve, DWELL_MS));
      const limit = isShared ? { ms: SHARE_MS } : { exact: true };
      keep(await engine.analyze(game, { ...limit, every_move: true, signal, on_progress: keep }));
    });
  }

  stop() {
    this.#task = "";
    this.#job.stop();
  }

  /**
   * @param {GameData} game
   * @param {Analysis} found
   */
  #keep(game, found) {
    const known = this.of(game);
    if (known && !found.exact && (found.depth < known.depth || found.nodes <= known.nodes)) return;
    this.#known.set(keyOf(game), found);
    const [oldest = ""] = this.#known.keys();
    if (this.#known.size > POSITIONS_KEPT) this.#known.delete(oldest);
    this.#changed();
  }
}
