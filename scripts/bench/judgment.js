// How well the engine judges positions whose values are known. `reversi-solved` made them.
import { readFileSync } from "node:fs";
import init, { Game } from "neighborhood-reversi";
import { load_engine } from "neighborhood-reversi/engine";
import { withInterval } from "./engine/measure.js";

/** With more, the search would see nearly to the end of these positions, and not have to judge. */
const NODES = [5000, 50_000];

export default async function benchJudgment() {
  await init();
  const engine = await load_engine();
  const lines = readFileSync(new URL("engine/solved.txt", import.meta.url), "utf8")
    .trim()
    .split("\n");
  for (const nodes of NODES) {
    const found = [];
    const errors = [];
    for (const [board = "", turn, margin, ...best] of lines.map((line) => line.split(" "))) {
      const { move, score } = await engine.analyze(Game.from_position(board, turn === "X" ? "dark" : "light"), {
        nodes,
      });
      found.push(best.includes(move) ? 100 : 0);
      errors.push(Math.abs(score - Number(margin)));
    }
    const figures = `a best move in ${withInterval(found, 1)}%, off by ${withInterval(errors, 2)} discs`;
    console.log(`Judgment of ${lines.length} positions at ${nodes} nodes: ${figures}`);
  }
  engine.close();
}
