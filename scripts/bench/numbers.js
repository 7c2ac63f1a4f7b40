// How much processor time passes before "Show the numbers" has a value for every legal move.
import { execFileSync } from "node:child_process";
import init, { Game } from "neighborhood-reversi";
import { load_engine } from "neighborhood-reversi/engine";
import { ROOT } from "../setup/shell.js";
import { mean, positive, timed } from "./engine/measure.js";

const TARGET_MS = 200;

/** @param {import("../bench.js").BenchOptions} options */
export default async function benchNumbers(options) {
  await init();
  const engine = await load_engine();
  /** @type {[number[], number[], number[]]} */
  const [running, reviewing, starting] = [[], [], []];
  /** @type {(times: number[], work: () => Promise<unknown>) => Promise<unknown>} */
  const time = async (times, work) => times.push(1000 * (await timed(work)).seconds);

  const samples = [];
  for (let seed = 0; seed < positive(options, "games", 4); seed++) {
    const played = new Game();
    for (let at = 0; played.turn(); at++) {
      const game = played.to_json();
      await time(running, () => engine.request("values", { game, effort: "glance" }));
      await time(reviewing, () =>
        Promise.all([engine.request("appraise", { game, at }), engine.request("values", { game, effort: "glance" })]),
      );
      if (at % 30 === 15) samples.push(game);
      played.play(await engine.choose(played, { level: 4 + (seed % 4), seed }));
    }
  }
  engine.close();
  // A process of its own for each, since Node would otherwise reuse the compiled wasm.
  for (const game of samples) {
    const script = `import { load_engine } from "neighborhood-reversi/engine";
      const before = process.cpuUsage();
      await (await load_engine()).request("values", ${JSON.stringify({ game, effort: "glance" })});
      const { user, system } = process.cpuUsage(before);
      console.log((user + system) / 1000);`;
    starting.push(Number(execFileSync(process.execPath, ["--input-type=module", "--eval", script], { cwd: ROOT })));
  }

  console.log(`First values, against a target of ${TARGET_MS} ms:`);
  const cases = {
    "With the engine running": running,
    "Behind a step of the review": reviewing,
    "With the engine to start": starting,
  };
  for (const [title, times] of Object.entries(cases)) {
    const missed = times.filter((ms) => ms > TARGET_MS).length;
    const figures = `${mean(times).toFixed(0)} ms on average, ${Math.max(...times).toFixed(0)} ms at most`;
    console.log(`  ${title}: ${figures}; ${missed} of ${times.length} positions over the target`);
  }
}
