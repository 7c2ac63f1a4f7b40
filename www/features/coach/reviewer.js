import { sharedEngine } from "../../platform/engine.js";
import { EngineJob } from "../../platform/engine-job.js";
import { aboutWhom, earlierCosts, identify, recall, remember } from "./memory.js";

/** @import { Context, Review, WalkView } from "./context.js" */

/** Gets the review of the game being walked through: from memory if it has been worked out before. */
export class Reviewer {
  /** Dark's margin in each position looked at so far. @type {number[]} */
  margins = [];
  /** @type {Review | undefined} */
  review;
  #context;
  #job;
  #game = "";

  /**
   * @param {Context} context
   * @param {() => unknown} settled called when the review is ready, or has failed
   */
  constructor(context, settled) {
    this.#context = context;
    this.#job = new EngineJob(context, settled);
  }

  get failed() {
    return this.#game !== "" && this.#job.state === "failed";
  }

  /**
   * Starts on another game, or goes on with one that was left.
   * @param {WalkView} walk
   */
  follow(walk) {
    const game = walk.reviewed ? identify(walk) : "";
    const isNew = game !== this.#game;
    if (isNew) {
      this.#job.stop();
      [this.#game, this.margins, this.review] = [game, [], undefined];
    }
    if (game && (isNew || this.#job.state === "idle")) this.start(walk);
  }

  /** @param {WalkView} walk */
  start(walk) {
    this.#job.start(async (signal) => {
      const review = (await recall(walk).catch(console.warn)) ?? (await this.#workOut(walk, signal));
      if (signal.aborted) return;
      this.review = review;
      this.margins = review.standings.map(({ margin }) => margin);
    });
  }

  /**
   * @param {WalkView} walk
   * @param {AbortSignal} signal
   */
  async #workOut(walk, signal) {
    const context = this.#context;
    /** @param {{ margins: number[] }} progress */
    const on_progress = ({ margins }) => {
      this.margins = margins;
      // A view is not told when it is left, so the work stops at its next result.
      if (context.snapshot.view.kind === "walk") context.draw();
      else this.#job.stop();
    };
    // Without storage, a review is still worth having.
    const earlier = (await earlierCosts(walk).catch(console.warn)) ?? undefined;
    const engine = await sharedEngine();
    const review = await engine.review(walk.game, { player: aboutWhom(walk), earlier, signal, on_progress });
    await remember(walk, review).catch(console.warn);
    return review;
  }
}
