// How long advice and a review take, and how well a review's turning points stand up to a longer search.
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

  for (let seed = 0; seed < positive(options, "games", 12); seed++) {
    const played = new Game(seed % 2 ? "classic" : "neighborhood");
    while (played.turn()) played.play(await engine.choose(played, { level: 2 + ((seed >> 1) % 6), seed }));
    const game = played.to_json();
    /** @param {number} at */
    const after = (at) => ({ ...game, moves: game.moves.slice(0, 2 * at) });
    const length = game.moves.length / 2;

    /** @type {import("../../www/features/coach/types.js").Note[]} */
    const notes = [];
    const { result: summary, seconds } = await timed(async () => {
      while (notes.length <= length) notes.push(await engine.request("review_position", { game, at: notes.length }));
      return /** @type {import("../../www/features/coach/types.js").Summary} */ (
        await engine.request("summarize", { notes })
      );
    });
    reviews.push(seconds);
    for (let at = 4 + (seed % 10); at < length; at += 20) {
      advice.push((await timed(() => engine.request("advise", { game: after(at) }))).seconds);
    }
    for (const at of summary.turning_points) {
      const { moves = [] } = await engine.analyze(after(at), { nodes: SECOND_OPINION_NODES, every_move: true });
      /** @param {string | undefined} square */
      const score = (square) => moves.find(({ move }) => move === square)?.score ?? Number.NaN;
      claimed++;
      if (score(notes[at]?.next?.best.square) > score(notes[at]?.next?.square)) confirmed++;
    }
  }
  console.log(`Review of a whole game: ${spread(reviews)} (${reviews.length} games)`);
  console.log(`Advice: ${spread(advice)} (${advice.length} positions)`);
  console.log(`Turning points where a longer search also prefers the coach's move: ${confirmed} of ${claimed}`);
  engine.close();
}
