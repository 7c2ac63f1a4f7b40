// How many mistakes get a reason, which kinds lead, and how well each kind tells moves apart.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import init, { Game, read_games } from "neighborhood-reversi";
import { load_engine } from "neighborhood-reversi/engine";
import { picker, positive } from "./engine/measure.js";

/** @typedef {import("neighborhood-reversi/engine").Engine} Engine */

const MISTAKE_DISCS = 6;
const DEPTH = 8;
const EXACT_EMPTIES = 14;
/** The reasons were tuned on other seeds, from 1,000 to 1,074 and from 50,000 up, and on the games of 2001. */
const FIRST_SEED = 2000;
const TOURNAMENT_FILES = ["WTH_2025.wtb", "WTH_1985.wtb"];

/** @type {(part: number, whole: number) => string} */
const share = (part, whole) => (whole ? `${((100 * part) / whole).toFixed(1)}% of ${whole}` : "none");

class Counts {
  mistakes = 0;
  explained = 0;
  /** For each kind: times it led, and times it held for just the better or just the worse move of a pair. */
  kinds = /** @type {Map<string, { led: number, mistakes: [number, number], any: [number, number] }>} */ (new Map());

  /** @param {string} kind */
  of(kind) {
    const counts = this.kinds.get(kind) ?? { led: 0, mistakes: [0, 0], any: [0, 0] };
    this.kinds.set(kind, counts);
    return counts;
  }

  /**
   * @param {"mistakes" | "any"} pairs
   * @param {import("neighborhood-reversi/engine").Contrast} contrast with the better move first
   */
  add(pairs, { moves }) {
    const [better = [], worse = []] = moves.map(({ reasons }) => reasons.map(({ kind }) => kind));
    for (const kind of better) if (!worse.includes(kind)) this.of(kind)[pairs][0]++;
    for (const kind of worse) if (!better.includes(kind)) this.of(kind)[pairs][1]++;
    if (pairs === "any") return;
    this.mistakes++;
    if (!better[0]) return;
    this.explained++;
    this.of(better[0]).led++;
  }

  /** @param {string} title */
  print(title) {
    console.log(`${title}: a reason for ${share(this.explained, this.mistakes)} mistakes`);
    /** @param {[number, number]} pair */
    const right = ([better, worse]) => share(better, better + worse);
    const rows = [...this.kinds].sort((a, b) => b[1].led - a[1].led);
    console.table(
      rows.map(([kind, { led, mistakes, any }]) => ({
        kind,
        "leads, %": Number(((100 * led) / this.explained).toFixed(1)),
        "best move, not the mistake": right(mistakes),
        "better of any two": right(any),
      })),
    );
  }
}

/**
 * @param {Engine} engine
 * @param {Game} played
 * @param {Counts} counts
 * @param {ReturnType<typeof picker>} [pick] to compare a pair of random moves in each position too
 */
async function measure(engine, played, counts, pick) {
  const game = new Game();
  for (const square of played.transcript().match(/../g) ?? []) {
    const empties = game.board().split("-").length - 1;
    const depth = empties <= EXACT_EMPTIES ? EXACT_EMPTIES : DEPTH;
    const { move, score, moves = [] } = await engine.analyze(game, { depth, every_move: true });
    /** @param {string} square */
    const value = (square) => moves.find((each) => each.move === square)?.score ?? Number.NaN;
    if (score - value(square) >= MISTAKE_DISCS)
      counts.add("mistakes", await engine.compare(game, move, square, { depth }));
    if (pick) {
      const pair = [pick(game.legal_moves()), pick(game.legal_moves())];
      const [better = "", worse = ""] = pair.sort((a, b) => value(b) - value(a));
      if (value(better) > value(worse)) counts.add("any", await engine.compare(game, better, worse, { depth }));
    }
    game.play(square);
  }
}

/** @param {import("../bench.js").BenchOptions} options */
export default async function benchReasons(options) {
  await init();
  const engine = await load_engine();
  const games = positive(options, "games", 25);

  const [beginners, pick] = [new Counts(), picker(1)];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + games; seed++) {
    const game = new Game();
    const levels = { dark: 1 + (seed % 5), light: 1 + (Math.floor(seed / 5) % 5) };
    for (let turn = game.turn(); turn; turn = game.turn()) {
      game.play(await engine.choose(game, { level: levels[turn], seed }));
    }
    await measure(engine, game, beginners, pick);
  }
  beginners.print(`${games} games between levels 1 to 5`);

  const corpus = process.env.REVERSI_CORPUS;
  if (corpus) {
    const tournaments = new Counts();
    // Strong players make few mistakes.
    const each = 2 * games;
    for (const file of TOURNAMENT_FILES) {
      const all = read_games(readFileSync(join(corpus, "wthor", file))).games;
      const step = Math.max(1, Math.floor(all.length / each));
      for (const game of all.filter((_, place) => place % step === step - 1).slice(0, each)) {
        await measure(engine, game, tournaments);
      }
    }
    tournaments.print(`${each} tournament games from each of ${TOURNAMENT_FILES.join(" and ")}`);
  } else {
    console.log("Tournament games are skipped: REVERSI_CORPUS is not set.");
  }
  engine.close();
}
