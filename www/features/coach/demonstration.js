import { askCoach } from "../../platform/engine.js";
import { EngineJob } from "../../platform/engine-job.js";
import { PlayOut } from "../../shell/controls/play-out.js";

/** @import { Context, GameData, Side } from "../../types.js" */

/**
 * The game before its move with this number.
 * @param {GameData} game
 * @param {number} move
 */
export const before = (game, move) => ({ ...game, moves: game.moves.slice(0, 2 * (move - 1)) });

/** Has the engine find what follows two moves, and plays that out. Until it has, the view keeps its own card. */
export class Demonstration {
  #context;
  #job;
  /** @type {PlayOut | undefined} */
  #playOut;
  /** In discs, where the board cannot show the difference. */
  #unseenGap = 0;
  /** Whether one has been asked for. */
  wanted = false;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#job = new EngineJob(context, () => context.draw());
  }

  get failed() {
    return this.wanted && this.#job.state === "failed";
  }

  /**
   * @param {GameData} game
   * @param {[weaker: string, better: string]} moves
   * @param {import("../../shell/controls/play-out.js").Which[]} [lines]
   */
  start(game, moves, lines) {
    this.stop();
    this.wanted = true;
    this.#job.start(async (signal) => {
      const { consequence, loss, about_equal } = await askCoach("show", { game, moves }, signal);
      if (signal.aborted) return;
      this.#unseenGap = consequence.weaker.upshot.kind === "later" && !about_equal ? loss : 0;
      this.#playOut = new PlayOut(this.#context, consequence, lines);
    });
  }

  stop() {
    this.#job.stop();
    this.#playOut?.stop();
    [this.#playOut, this.wanted] = [undefined, false];
  }

  /**
   * A tap on the board ends it, so that nobody plays on a position that is only an example.
   * @returns {Omit<Side, "actions"> | undefined}
   */
  side() {
    if (!this.#playOut) return undefined;
    const { t } = this.#context;
    const side = this.#playOut.side();
    const gap = this.#playOut.isAtEnd && this.#unseenGap > 0 && t("coach-gap", { count: this.#unseenGap });
    return { ...side, message: t.join(side.message, gap), tap: () => this.stop() };
  }
}
