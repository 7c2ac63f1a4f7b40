// A match against a peer: each opening is played twice, with the colors swapped.
import { Game } from "neighborhood-reversi";
import { Tally } from "./games.js";
import { mean, picker, withInterval } from "./measure.js";

/**
 * @typedef {import("neighborhood-reversi/engine").Engine} Engine
 * @typedef {object} Rival
 * @property {import("./games.js").Strategy} move
 * @property {() => number} [seconds] its processor time so far, if it is another program
 */

const OPENING_MOVES = 10;
const EVEN_WITHIN_DISCS = 2;
/** The options of `analyze` that can limit a move, with a guess for the first pair. */
export const FIRST_LIMITS = { average_ms: 30, ms: 30, nodes: 100_000 };

/**
 * Random moves, which take a peer out of its book, to a position that a shallow search calls even.
 * @param {Engine} engine
 * @param {ReturnType<typeof picker>} pick
 */
export async function evenOpening(engine, pick) {
  for (;;) {
    const game = new Game();
    for (let move = 0; move < OPENING_MOVES && game.turn(); move++) game.play(pick(game.legal_moves()));
    if (game.turn() && Math.abs((await engine.analyze(game, { depth: 6 })).score) <= EVEN_WITHIN_DISCS) return game;
  }
}

/**
 * @param {Engine} engine
 * @param {Rival} rival
 * @param {{ games: number, seed: number, percent: number, by: keyof typeof FIRST_LIMITS }} settings
 *   `percent` is the part of the rival's processor time that the engine aims to use
 */
export async function playMatch(engine, rival, { games, seed, percent, by }) {
  const [tally, pick] = [new Tally(), picker(seed)];
  const pairScores = [];
  let [limit, granted] = [FIRST_LIMITS[by], 0];
  /** @type {import("./games.js").Strategy} */
  const ours = async (game) => (await engine.analyze(game, { [by]: limit })).move;
  const seconds = () => /** @type {const} */ ([tally.seconds[0], rival.seconds?.() ?? tally.seconds[1]]);
  const timeShare = () => seconds()[0] / seconds()[1];
  while (tally.games < games) {
    const opening = (await evenOpening(engine, pick)).to_json();
    const play = (/** @type {string} */ color) => tally.play(Game.from_json(opening), [ours, rival.move], color);
    pairScores.push(mean([await play("dark"), await play("light")]));
    granted += limit;
    limit = Math.round(((granted / pairScores.length) * (percent / 100)) / timeShare()) || 1;
    if (process.stderr.isTTY) process.stderr.write(`${tally}\r`);
  }
  const [own, theirs] = seconds().map((each) => each.toFixed(0));
  return (
    `${withInterval(pairScores, 1)}% (${tally}) on ${timeShare().toFixed(2)} of its time: ` +
    `${own} s against ${theirs} s, ending at ${by} ${limit}`
  );
}
