// How long advice and a review take, and how well a review's mistakes stand up to a longer search.
import init, { Game } from "neighborhood-reversi";
import { load_engine } from "neighborhood-reversi/engine";
import { mean, positive, timed } from "./engine/measure.js";

/** Some thirty times the search that a review gives a position. */
const SECOND_OPINION_NODES = 10_000_000;

/** @param {number[]} seconds */
const spread = (seconds) => `${mean(seconds).toFixed(2)} s on average, ${Math.max(...seconds).toFixed(2)} s at most`;

/** @param {import("../bench.js").BenchOptions} options */
export default async function benchCoach(options) {
  await init();
  const engine = await load_engine();
  /** @type {[number[], number[]]} */
  const [reviews, advice] = [[], []];
  let [claimed, confirmed] = [0, 0];

  for (let seed = 0; seed < positive(options, "games", 6); seed++) {
    const played = new Game(seed % 2 ? "classic" : "neighborhood");
    while (played.turn()) played.play(await engine.choose(played, { level: 2 + (seed % 6), seed }));
    const game = played.to_json();
    /** @param {number} at */
    const after = (at) => ({ ...game, moves: game.moves.slice(0, 2 * at) });

    const { result: review, seconds } = await timed(() => engine.review(game));
    reviews.push(seconds);
    for (let at = 4 + (seed % 10); at < review.moves.length; at += 20) {
      advice.push((await timed(() => engine.request("hint", { game: after(at) }))).seconds);
    }
    for (const moment of review.moments.filter(({ kind }) => kind === "mistake")) {
      const limits = { nodes: SECOND_OPINION_NODES, every_move: true };
      const { moves = [] } = await engine.analyze(after(moment.move - 1), limits);
      /** @param {string} square */
      const score = (square) => moves.find(({ move }) => move === square)?.score ?? Number.NaN;
      claimed++;
      if (score(moment.case.square) > score(moment.square)) confirmed++;
    }
  }
  console.log(`Review of a whole game: ${spread(reviews)} (${reviews.length} games)`);
  console.log(`Advice: ${spread(advice)} (${advice.length} positions)`);
  console.log(`Mistakes where a longer search also prefers the coach's move: ${confirmed} of ${claimed}`);
  engine.close();
}
