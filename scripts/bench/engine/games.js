// Plays games between two ways of finding a move, and keeps the tally.
import { timed } from "./measure.js";

/**
 * @typedef {import("neighborhood-reversi").Game} Game
 * @typedef {(game: Game) => string | number | Promise<string>} Strategy
 */

export class Tally {
  wins = 0;
  draws = 0;
  losses = 0;
  /** @type {[number, number]} processor time, for the first strategy and for the second */
  seconds = [0, 0];
  /** @type {[number, number]} */
  moves = [0, 0];

  get games() {
    return this.wins + this.draws + this.losses;
  }

  /**
   * Plays `game` to its end, and gives the first strategy's share of the point in percent.
   * @param {Game} game
   * @param {[Strategy, Strategy]} strategies
   * @param {string} color of the first strategy
   */
  async play(game, strategies, color) {
    while (game.turn()) {
      const side = game.turn() === color ? 0 : 1;
      const [first = "", second] = game.legal_moves();
      const { result, seconds } = await timed(() => (second ? strategies[side](game) : first));
      this.seconds[side] += seconds;
      this.moves[side]++;
      game.play(result);
    }
    const result = game.outcome() === "draw" ? "draws" : game.outcome() === color ? "wins" : "losses";
    this[result]++;
    return { wins: 100, draws: 50, losses: 0 }[result];
  }

  toString() {
    return `+${this.wins} =${this.draws} -${this.losses}`;
  }
}
