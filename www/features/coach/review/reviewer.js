import { sharedEngine } from "../../../platform/engine.js";
import { EngineJob } from "../../../platform/engine-job.js";

/** @import { ByPlayer, Context, FollowUp, Review, Subject } from "../../../types.js" */

/** Gets the review of a game: from the hall, if it has been worked out before. */
export class Reviewer {
  /** Dark's margin in each position looked at so far. @type {number[]} */
  margins = [];
  /** @type {Review | undefined} */
  review;
  /** How each person's last habit has gone. @type {ByPlayer<FollowUp | null> | undefined} */
  followUps;
  #context;
  #job;
  #remembers;
  #game = "";

  /**
   * @param {Context} context
   * @param {() => unknown} settled called when the review is ready, or has failed
   * @param {{ remembers: boolean }} use
   */
  constructor(context, settled, { remembers }) {
    this.#context = context;
    this.#job = new EngineJob(context, settled);
    this.#remembers = remembers;
    document.addEventListener("visibilitychange", () => context.draw(), { signal: context.signal });
  }

  get failed() {
    return this.#game !== "" && this.#job.state === "failed";
  }

  /**
   * Starts on another game. The work waits while the page is hidden.
   * @param {Subject | null} subject
   */
  follow(subject) {
    const game = subject ? JSON.stringify(subject) : "";
    const isNew = game !== this.#game;
    if (isNew || document.hidden) this.#job.stop();
    if (isNew) [this.#game, this.margins, this.review] = [game, [], undefined];
    const isDue = isNew || this.#job.state === "idle";
    if (subject && isDue && !document.hidden) this.#job.start((signal) => this.#get(subject, signal));
  }

  /** Has the next drawing start a failed review again. */
  retry() {
    if (this.failed) this.#game = "";
  }

  /**
   * Without the store, a review is still worth having.
   * @param {Subject} subject
   * @param {AbortSignal} signal
   */
  async #get(subject, signal) {
    /** @param {{ margins: number[] }} progress */
    const on_progress = ({ margins }) => {
      this.margins = margins;
      this.#context.draw();
    };
    const recalled = await this.#context.hall.recall_review(subject).catch(console.warn);
    const options = { player: subject.about ?? undefined, earlier: recalled?.earlier, signal, on_progress };
    /** @type {Review} */
    const review = recalled?.review
      ? JSON.parse(recalled.review)
      : await (await sharedEngine()).review(subject.game, options);
    const followUps =
      this.#remembers &&
      (await this.#context.hall.remember_review(subject, JSON.stringify(review)).catch(console.warn));
    if (signal.aborted) return;
    [this.review, this.followUps] = [review, followUps || undefined];
    this.margins = review.standings.map(({ margin }) => margin);
  }
}
