// A match against the peer: each opening is played twice, with the colors swapped.
import { Game } from "neighborhood-reversi";
import { Tally } from "./games.js";
import { mean, picker, withInterval } from "./measure.js";

/** @typedef {import("neighborhood-reversi/engine").Engine} Engine */

const OPENING_MOVES = 10;
const EVEN_WITHIN_DISCS = 2;
/** A guess for the first pair, before anything is measured. */
const FIRST_NODES = 100_000;

/**
 * Random moves, which take the peer out of its book, to a position that a shallow search calls even.
 * @param {Engine} engine
 * @param {ReturnType<typeof picker>} pick
 */
async function evenOpening(engine, pick) {
  for (;;) {
    const game = new Game();
    for (let move = 0; move < OPENING_MOVES && game.turn(); move++) game.play(pick(game.legal_moves()));
    if (game.turn() && Math.abs((await engine.analyze(game, { depth: 6 })).score) <= EVEN_WITHIN_DISCS) return game;
  }
}

/**
 * @param {Engine} engine
 * @param {import("./peer.js").Peer} peer
 * @param {{ level: number, games: number, seed: number, percent: number }} settings
 *   `percent` is the part of the peer's processor time that the engine aims to use
 */
export async function playMatch(engine, peer, { level, games, seed, percent }) {
  const [tally, pick] = [new Tally(), picker(seed * 100 + level)];
  const pairScores = [];
  let [nodes, nodesGranted] = [FIRST_NODES, 0];
  /** @type {[import("./games.js").Strategy, import("./games.js").Strategy]} */
  const strategies = [
    async (game) => (await engine.analyze(game, { nodes })).move,
    (game) => peer.search(game, level).square,
  ];
  while (tally.games < games) {
    const opening = (await evenOpening(engine, pick)).to_json();
    const play = (/** @type {string} */ color) => tally.play(Game.from_json(opening), strategies, color);
    pairScores.push(mean([await play("dark"), await play("light")]));
    // A node limit, unlike a time limit, does not weaken the engine when the machine is busy.
    nodesGranted += nodes;
    nodes = Math.ceil(((nodesGranted / pairScores.length) * (percent / 100) * tally.seconds[1]) / tally.seconds[0]);
    if (process.stderr.isTTY) process.stderr.write(`level ${level}: ${tally}\r`);
  }
  const [ours, theirs] = tally.seconds;
  return (
    `${withInterval(pairScores, 1)}% (${tally}) on ${(ours / theirs).toFixed(2)} of its time: ` +
    `${ours.toFixed(0)} s against ${theirs.toFixed(0)} s, ${nodes} nodes a move`
  );
}
