import { askCoach } from "../../platform/engine.js";
import { EngineJob } from "../../platform/engine-job.js";
import { PlayOut } from "./play-out.js";

/** @import { Consequence, Context, GameData, Player, Side } from "../../types.js" */
/** @import { Which } from "./play-out.js" */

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
   * @param {Which[]} [lines]
   * @param {Consequence | null} [known] spares the engine
   */
  start(game, moves, lines, known) {
    this.stop();
    [this.wanted, this.#unseenGap] = [true, 0];
    if (known) {
      this.#playOut = new PlayOut(this.#context, known, lines);
      return;
    }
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
   * @param {Record<Player, string>} [names]
   * @returns {Omit<Side, "actions"> | undefined}
   */
  side(names) {
    if (!this.#playOut) return undefined;
    const { t } = this.#context;
    const side = this.#playOut.side(names);
    const gap = this.#playOut.isAtEnd && this.#unseenGap > 0 && t("play-out-gap", { count: this.#unseenGap });
    return { ...side, message: t.join(side.message, gap), tap: () => this.stop() };
  }
}
