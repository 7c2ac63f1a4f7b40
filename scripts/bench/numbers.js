// How much processor time passes before "Show the numbers" has a value for every legal move.
import init, { Game } from "neighborhood-reversi";
import { load_engine } from "neighborhood-reversi/engine";
import { GLANCE } from "../../www/features/coach/numbers/values.js";
import { mean, positive, timed } from "./engine/measure.js";

const TARGET_MS = 200;

/** @param {import("../bench.js").BenchOptions} options */
export default async function benchNumbers(options) {
  await init();
  const engine = await load_engine();
  /** @type {Record<"running" | "interrupted" | "fresh", number[]>} */
  const times = { running: [], interrupted: [], fresh: [] };
  /** @type {(list: number[], work: () => Promise<unknown>) => Promise<unknown>} */
  const time = async (list, work) => list.push(1000 * (await timed(work)).seconds);

  const games = [];
  for (let seed = 0; seed < positive(options, "games", 4); seed++) {
    const played = new Game();
    while (played.turn()) {
      const game = played.to_json();
      await time(times.running, () => engine.analyze(game, GLANCE));
      if (game.moves.length % 24 === 8) games.push(game);
      played.play(await engine.choose(played, { level: 4 + (seed % 4), seed }));
    }
  }
  for (const game of games) {
    const leaving = new AbortController();
    const longSearch = { exact: true, signal: leaving.signal, on_progress: () => leaving.abort() };
    await engine.analyze(new Game(), longSearch).catch(() => {});
    await time(times.interrupted, () => engine.analyze(game, GLANCE));
  }
  engine.close();
  for (const game of games) {
    await time(times.fresh, async () => {
      const started = await load_engine();
      await started.analyze(game, GLANCE);
      started.close();
    });
  }

  const cases = {
    running: "The engine is running",
    interrupted: "A long search was cut off",
    fresh: "The engine has to start",
  };
  for (const [name, list] of Object.entries(times)) {
    const figures = `${mean(list).toFixed(0)} ms on average, ${Math.max(...list).toFixed(0)} ms at most`;
    const title = cases[/** @type {keyof typeof cases} */ (name)];
    console.log(`First values. ${title}: ${figures} (${list.length} positions; the target is ${TARGET_MS} ms)`);
  }
}
