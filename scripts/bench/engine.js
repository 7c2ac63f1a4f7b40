// The engine beside Egaroucid for Web, in one run.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import init, { Game } from "neighborhood-reversi";
import { load_engine } from "neighborhood-reversi/engine";
import { bundle, contentsOf } from "../build/bundle.js";
import { fail, ROOT } from "../setup/shell.js";
import { playMatch } from "./engine/match.js";
import { mean, positive, timed, withInterval } from "./engine/measure.js";
import { EXACT_LEVEL, loadPeer, PEER_FILES } from "./engine/peer.js";

/** @typedef {[ours: number, theirs: number]} Pair */

/** FForum problems 40 to 44 (Fédération Française d'Othello), with their exact scores. */
const ENDGAMES = /** @type {const} */ ([
  ["O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X--------", "dark", 38],
  ["-OOOOO----OOOOX--OOOOOO-XXXXXOO--XXOOX--OOXOXX----OXXO---OOO--O-", "dark", 0],
  ["--OOO-------XX-OOOOOOXOO-OOOOXOOX-OOOXXO---OOXOO---OOOXO--OOOO--", "dark", 6],
  ["--XXXXX---XXXX---OOOXX---OOXXXX--OOXXXO-OOOOXOO----XOX----XXXXX-", "light", -12],
  ["--O-X-O---O-XO-O-OOXXXOOOOOOXXXOOOOOXX--XXOOXO----XXXX-----XXX--", "light", -14],
]);

/**
 * @param {Pair[]} pairs one for each run
 * @param {string} unit
 */
function compare(pairs, unit) {
  const figure = (/** @type {0 | 1} */ side) =>
    `${Number(mean(pairs.map((pair) => pair[side])).toPrecision(3))} ${unit}`;
  const ratios = pairs.map(([ours, theirs]) => ours / theirs);
  return `${figure(0)} against ${figure(1)}, ratio ${withInterval(ratios, 3)}`;
}

/** @param {string} folder */
async function compareSizes(folder) {
  const built = await bundle({ input: "www/engine/index.js", preserveEntrySignatures: "strict" });
  const ours = built.map((file) => Buffer.from(contentsOf(file)));
  const theirs = PEER_FILES.map((name) => readFileSync(join(folder, name)));
  /** @param {Uint8Array[]} files */
  const gzipped = (files) => files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0) / 1000;
  return compare([[gzipped(ours), gzipped(theirs)]], "kB");
}

/**
 * @param {string} folder
 * @param {number} runs
 */
function compareStarts(folder, runs) {
  /** @param {string[]} args */
  const start = (...args) =>
    JSON.parse(String(execFileSync(process.execPath, [join(ROOT, "scripts/bench/engine/start.js"), ...args])));
  const starts = Array.from({ length: runs }, () => [start(), start(folder)]);
  /** @type {(kind: string) => Pair[]} */
  const by = (kind) => starts.map(([ours, theirs]) => [ours[kind], theirs[kind]]);
  return `clock ${compare(by("clock"), "ms")}; processor ${compare(by("processor"), "ms")}`;
}

/**
 * @param {import("neighborhood-reversi/engine").Engine} engine
 * @param {import("./engine/peer.js").Peer} peer
 * @param {number} runs
 */
async function compareSolves(engine, peer, runs) {
  const pairs = Array.from({ length: runs }, () => /** @type {Pair} */ ([0, 0]));
  for (const pair of pairs) {
    for (const [board, turn, score] of ENDGAMES) {
      const game = Game.from_position(board, turn);
      const ours = await timed(() => engine.analyze(game, { exact: true }));
      const theirs = await timed(() => peer.search(game, EXACT_LEVEL));
      if (ours.result.score !== score || theirs.result.score !== score) fail(`Both must score ${board} ${score}.`);
      pair[0] += ours.seconds;
      pair[1] += theirs.seconds;
    }
  }
  return compare(pairs, "s");
}

/** @param {import("../bench.js").BenchOptions} options */
export default async function benchEngine(options) {
  const folder = options.peer;
  if (!folder)
    return console.log("Engine: skipped. Give --peer the folder with Egaroucid for Web's ai.js and ai.wasm.");
  await init();
  const [engine, peer] = [await load_engine(), await loadPeer(folder)];
  /** @type {(level: number, games: number) => Promise<string>} */
  const match = (level, games) =>
    playMatch(engine, peer, {
      level,
      games: positive(options, "games", games),
      seed: positive(options, "seed", 1),
      percent: positive(options, "percent", 90),
    });
  /** @type {Record<string, () => string | Promise<string>>} */
  const measures = {
    size: () => compareSizes(folder),
    start: () => compareStarts(folder, positive(options, "runs", 9)),
    solve: () => compareSolves(engine, peer, positive(options, "runs", 3)),
    level11: () => match(11, 200),
    level15: () => match(15, 100),
    memory: async () =>
      compare([[Number(await engine.request("memory_bytes")) / 2 ** 20, peer.memoryBytes() / 2 ** 20]], "MiB"),
  };
  const names = Object.keys(measures);
  for (const name of options.only?.split(",") ?? names) {
    const measure = measures[name] ?? fail(`--only takes any of: ${names.join(",")}`);
    console.log(`Engine ${name}: ${await measure()}`);
  }
  engine.close();
}
