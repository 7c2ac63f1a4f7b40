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
  #kind;

  /**
   * @param {Context} context
   * @param {() => unknown} settled called when the review is ready, or has failed
   * @param {"walk" | "sketch"} kind the view that it works for
   */
  constructor(context, settled, kind) {
    this.#context = context;
    this.#job = new EngineJob(context, settled);
    this.#kind = kind;
    const goOn = () => this.#game && !this.review && this.#isShown && context.draw();
    document.addEventListener("visibilitychange", goOn, { signal: context.signal });
  }

  get #isShown() {
    return this.#context.snapshot.view.kind === this.#kind && !document.hidden;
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
    if (game && (isNew || this.#job.state === "idle")) this.#start(walk);
  }

  /** Has the next drawing start a failed review again. */
  retry() {
    if (this.failed) this.#game = "";
  }

  /** @param {WalkView} walk */
  #start(walk) {
    this.#job.start(async (signal) => {
      const review = (await recall(walk).catch(console.warn)) ?? (await this.#workOut(walk, signal));
      if (signal.aborted) return;
      this.review = review;
      this.margins = review.standings.map((standing) => standing?.margin ?? 0);
    });
  }

  /**
   * @param {WalkView} walk
   * @param {AbortSignal} signal
   */
  async #workOut(walk, signal) {
    const context = this.#context;
    const random = Array((walk.game.moves.length - walk.chosen.moves.length) / 2).fill(null);
    /** @param {{ margins: number[] }} progress */
    const on_progress = ({ margins }) => {
      this.margins = [...random.map(() => 0), ...margins];
      // A view is not told when it is left, so the work stops at its next result.
      if (this.#isShown) context.draw();
      else this.#job.stop();
    };
    // Without storage, a review is still worth having.
    const earlier = (await earlierCosts(walk).catch(console.warn)) ?? undefined;
    const engine = await sharedEngine();
    const found = await engine.review(walk.chosen, { player: aboutWhom(walk), earlier, signal, on_progress });
    /** @type {Review} */
    const review = {
      ...found,
      moves: [...random, ...found.moves],
      standings: [...random, ...found.standings],
      moments: found.moments.map((moment) => ({ ...moment, move: moment.move + random.length })),
    };
    if (this.#kind === "walk") await remember(walk, review).catch(console.warn);
    return review;
  }
}
