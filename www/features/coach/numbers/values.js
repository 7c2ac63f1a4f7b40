// The value of every legal move: a glance at once, and then a search that deepens for as long as someone looks.
import { askCoach } from "../../../platform/engine.js";
import { EngineJob } from "../../../platform/engine-job.js";

/** @import { Context, Effort, GameData, StudyView, Values } from "../../../types.js" */

/** Someone who steps on within this time starts no long search. */
const DWELL_MS = 300;
const POSITIONS_KEPT = 600;

/** @param {GameData} game */
export const keyOf = ({ rules, size, setup, start, moves }) => JSON.stringify([rules, size, setup ?? start, moves]);

export class Searches {
  /** The deepest search of each position. @type {Map<string, Values>} */
  #known = new Map();
  #job;
  #changed;
  #task = "";
  /** @type {Promise<unknown> | undefined} */
  #glance;

  /** @param {Context} context */
  constructor(context) {
    this.#changed = () => context.draw();
    this.#job = new EngineJob(context, this.#changed);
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
    /** @param {Values} found */
    const keep = (found) => this.#keep(shown, found) && this.#changed();
    this.#job.start(async (signal) => {
      const dwell = new Promise((resolve) => setTimeout(resolve, DWELL_MS));
      await this.#glanceAt(shown, "glance", signal);
      if (signal.aborted) return;
      this.#changed();
      if (this.of(shown)?.exact) return;
      if (isShared) return dwell.then(() => this.#glanceAt(shown, "second_glance", signal));

      // Ending a long search costs the worker, so wherever the next tap can lead is looked at first.
      const replies = this.of(shown)?.moves.map(({ square }) => shown.moves + square) ?? [];
      for (const moves of [...replies, "", ...list.map((ply) => ply.moves)]) {
        await this.#glanceAt({ ...shown, moves }, "glance", signal);
      }
      await dwell;
      keep(await askCoach("values", { game: shown, effort: "full" }, signal, keep));
    });
  }

  /**
   * One at a time, so that none piles up behind a key that is held down.
   * @param {GameData} game
   * @param {Effort} effort
   * @param {AbortSignal} signal
   */
  async #glanceAt(game, effort, signal) {
    await this.#glance?.catch(() => {});
    if (signal.aborted || (effort === "glance" && this.of(game))) return;
    this.#glance = askCoach("values", { game, effort }).then(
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
   * Says whether it is as deep as what was known.
   * @param {GameData} game
   * @param {Values} found
   */
  #keep(game, found) {
    const known = this.of(game);
    if (known && (known.exact || (!found.exact && found.depth < known.depth))) return false;
    this.#known.set(keyOf(game), found);
    const [oldest = ""] = this.#known.keys();
    if (this.#known.size > POSITIONS_KEPT) this.#known.delete(oldest);
    return true;
  }
}
