import { askCoach } from "../../platform/engine.js";
import { EngineJob } from "../../platform/engine-job.js";

/** @import { Context, GameData } from "./context.js" */
/** @import { Note, Summary } from "./types.js" */

/** The coach's notes on one game, which fill in a position at a time. */
export class Review {
  /** One for each position looked at so far, from the start. @type {Note[]} */
  notes = [];
  /** Set once every position has its note. @type {Summary | undefined} */
  summary;
  #changed;

  /**
   * @param {Context} context
   * @param {GameData} game
   * @param {() => unknown} changed
   */
  constructor(context, game, changed) {
    this.game = game;
    this.moves = game.moves.length / 2;
    this.job = new EngineJob(context, changed);
    this.#changed = changed;
  }

  /** Begins, or goes on from where it stopped. */
  start() {
    const { game, notes } = this;
    this.job.start(async (signal) => {
      while (notes.length <= this.moves) {
        notes.push(await askCoach("review_position", { game, at: notes.length }, signal));
        this.#changed();
      }
      this.summary = await askCoach("summarize", { notes }, signal);
    });
  }

  /** The turning points and good moves together, in the order they were played. */
  get moments() {
    return [...(this.summary?.turning_points ?? []), ...(this.summary?.good_moves ?? [])].sort((a, b) => a - b);
  }
}
