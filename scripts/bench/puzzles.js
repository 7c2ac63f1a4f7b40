// The size of the puzzle set, and whether Egaroucid for Web agrees with its answers.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import init, { Game } from "neighborhood-reversi";
import { puzzles } from "neighborhood-reversi/puzzles";
import { ROOT } from "../setup/shell.js";
import { EXACT_LEVEL, loadPeer } from "./engine/peer.js";

const PEER_LEVEL = 13;

/** @param {string} path */
const gzipped = (path) => `${(gzipSync(readFileSync(join(ROOT, path)), { level: 9 }).length / 1000).toFixed(1)} kB`;

/** @param {import("../bench.js").BenchOptions} options */
export default async function benchPuzzles(options) {
  const all = await puzzles();
  console.log(`${all.length} puzzles, gzipped: ${gzipped("crates/learn/src/data/puzzles.txt")}`);
  console.log(`Their wasm, with the course and the trainer: ${gzipped("generated/learn/learn_bg.wasm")}`);
  if (!options.peer) return console.log("Skipped the second opinion: --peer names Egaroucid for Web's folder.");

  await init();
  const peer = await loadPeer(options.peer);
  for (const [goal, level] of /** @type {const} */ ([
    ["win", EXACT_LEVEL],
    ["best", PEER_LEVEL],
  ])) {
    const set = all.filter((puzzle) => puzzle.goal === goal);
    const disputed = set.filter(({ board, turn, solution }) => {
      const { square } = peer.search(Game.from_position(board, turn), level);
      return Game.from_position(board, turn).play(square).square !== solution[0];
    });
    const ids = disputed.map(({ id }) => ` ${id}`).join("");
    console.log(`${goal}: Egaroucid plays the answer in ${set.length - disputed.length} of ${set.length}${ids}`);
  }
}
