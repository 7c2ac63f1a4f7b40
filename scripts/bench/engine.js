// The engine beside Egaroucid for Web and NTest, in one run.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import init, { Game } from "neighborhood-reversi";
import { load_engine } from "neighborhood-reversi/engine";
import { once } from "../../www/once.js";
import { bundle, contentsOf } from "../build/bundle.js";
import { fail, ROOT } from "../setup/shell.js";
import { evenOpening, FIRST_LIMITS, playMatch } from "./engine/match.js";
import { mean, picker, positive, timed, withInterval } from "./engine/measure.js";
import { startNtest } from "./engine/ntest.js";
import { EXACT_LEVEL, loadPeer, PEER_FILES } from "./engine/peer.js";

/**
 * @typedef {[ours: number, theirs: number]} Pair
 * @typedef {import("neighborhood-reversi/engine").Engine} Engine
 */

const UNSEEN_ENDGAMES = 20;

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
 * Positions with 20 empty squares, from games that a shallow search plays from random even openings.
 * @param {Engine} engine
 * @param {number} seed
 */
async function unseenEndgames(engine, seed) {
  const [pick, games] = [picker(seed), /** @type {Game[]} */ ([])];
  while (games.length < UNSEEN_ENDGAMES) {
    const game = await evenOpening(engine, pick);
    while (game.turn() && game.board().split("-").length > 21)
      game.play((await engine.analyze(game, { depth: 4 })).move);
    if (game.turn()) games.push(game);
  }
  return games;
}

/**
 * @param {Engine} engine
 * @param {import("./engine/peer.js").Peer} peer
 * @param {Game[][]} runs
 */
async function compareSolves(engine, peer, runs) {
  const pairs = [];
  for (const games of runs) {
    const pair = /** @type {Pair} */ ([0, 0]);
    for (const game of games) {
      const ours = await timed(() => engine.analyze(game, { exact: true }));
      const theirs = await timed(() => peer.search(game, EXACT_LEVEL));
      if (ours.result.score !== theirs.result.score) fail(`The two disagree about ${game.board()}.`);
      const score = ENDGAMES.find(([board]) => board === game.board())?.[2];
      if (score !== undefined && ours.result.score !== score) fail(`Both must score ${game.board()} ${score}.`);
      pair[0] += ours.seconds;
      pair[1] += theirs.seconds;
    }
    pairs.push(pair);
  }
  return compare(pairs, "s");
}

/** @param {import("../bench.js").BenchOptions} options */
export default async function benchEngine(options) {
  const { peer: folder = "", ntest = "", by = "average_ms" } = options;
  if (!Object.hasOwn(FIRST_LIMITS, by)) fail(`--by takes one of: ${Object.keys(FIRST_LIMITS).join(", ")}`);
  await init();
  const [engine, peer] = [await load_engine(), once(() => loadPeer(folder))];
  const [seed, runs] = [positive(options, "seed", 1), Array.from({ length: positive(options, "runs", 3) })];
  /** @type {(rival: import("./engine/match.js").Rival, level: number, games: number) => Promise<string>} */
  const match = (rival, level, games) =>
    playMatch(engine, rival, {
      games: positive(options, "games", games),
      seed: seed * 100 + level,
      percent: positive(options, "percent", 98),
      by: /** @type {keyof typeof FIRST_LIMITS} */ (by),
    });
  /** @type {(level: number, games: number) => Promise<string>} */
  const matchPeer = async (level, games) => {
    const { search } = await peer();
    return match({ move: (game) => search(game, level).square }, level, games);
  };
  /** @type {Record<string, () => string | Promise<string>>} */
  const measures = {
    size: () => compareSizes(folder),
    start: () => compareStarts(folder, positive(options, "runs", 9)),
    async unseen() {
      const sets = await Promise.all(runs.map((_, run) => unseenEndgames(engine, seed * 1000 + run)));
      return compareSolves(engine, await peer(), sets);
    },
    async solve() {
      const games = ENDGAMES.map(([board, turn]) => Game.from_position(board, turn));
      return compareSolves(
        engine,
        await peer(),
        runs.map(() => games),
      );
    },
    level11: () => matchPeer(11, 200),
    async ntest() {
      const rival = await startNtest(ntest, 14);
      return match(rival, 14, 400).finally(rival.close);
    },
    async memory() {
      const bytes = [Number(await engine.request("memory_bytes")), (await peer()).memoryBytes()];
      return compare([/** @type {Pair} */ (bytes.map((each) => each / 2 ** 20))], "MiB");
    },
    level15: () => matchPeer(15, 100),
  };
  const names = Object.keys(measures);
  for (const name of options.only?.split(",") ?? names) {
    const measure = measures[name] ?? fail(`--only takes any of: ${names.join(",")}`);
    const [option, given] = name === "ntest" ? ["--ntest", ntest] : ["--peer", folder];
    console.log(`Engine ${name}: ${given ? await measure() : `skipped, as it needs ${option}.`}`);
  }
  engine.close();
}
