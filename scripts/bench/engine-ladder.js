// Each computer level against the one below it, and level 1 against random play. `--rules small` plays the small board.
import init, { Game } from "neighborhood-reversi";
import { load_engine } from "neighborhood-reversi/engine";
import { LEVELS } from "../../www/levels.js";
import { Tally } from "./engine/games.js";
import { picker, positive } from "./engine/measure.js";

/** Level 8 thinks for seconds, so it plays few games. */
const STRONGEST_GAMES = 8;
const DEEP_GAMES = 200;

/**
 * Wilson's 95% interval, which stays honest when one side wins every game.
 * @param {number} share
 * @param {number} count
 */
function interval(share, count) {
  const pull = 1.96 ** 2 / count;
  const reach = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4);
  return [-reach, reach].map((side) => ((100 * (share + pull / 2 + side)) / (1 + pull)).toFixed(0)).join(" to ");
}

/** @param {import("../bench.js").BenchOptions} options */
export default async function benchLadder(options) {
  await init();
  const engine = await load_engine();
  const pick = picker(1);

  /** @type {(level: number, seed: number) => import("./engine/games.js").Strategy} */
  const strategy = (level, seed) => (game) =>
    level === 0 ? pick(game.legal_moves()) : engine.choose(game, { level, seed });

  const levels = LEVELS.map(Number);
  for (const level of options.only?.split(",").map(Number) ?? levels) {
    const below = levels[levels.indexOf(level) - 1] ?? 0;
    const games = positive(options, "games", level === 8 ? STRONGEST_GAMES : level > 7 ? DEEP_GAMES : 1000);
    const tally = new Tally();
    for (let seed = 0; seed < games; seed++) {
      await tally.play(
        new Game(options.rules),
        [strategy(level, seed), strategy(below, seed)],
        seed % 2 ? "light" : "dark",
      );
    }
    const share = (tally.wins + tally.draws / 2) / tally.games;
    const ms = (1000 * tally.seconds[0]) / tally.moves[0];
    console.log(
      `Level ${level} against ${level === 1 ? "random play" : `level ${below}`}: ${(100 * share).toFixed(1)}% ` +
        `(${interval(share, tally.games)}; ${tally}), ${ms.toFixed(1)} ms a move`,
    );
  }
  engine.close();
}
