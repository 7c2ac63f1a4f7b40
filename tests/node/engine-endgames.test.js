// The FForum endgame problems, whose exact scores are published.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import init, { Game } from "neighborhood-reversi";
import { load_engine } from "neighborhood-reversi/engine";
import { CORPUS, NEEDS_CORPUS, RELEASE_ONLY } from "../marks.js";

await init();
const engine = await load_engine();

/**
 * Each line is a board, the turn, and moves with their scores, best first.
 * @param {string} file
 */
function problems(file) {
  const lines = readFileSync(join(CORPUS, "endgames", file), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => ({
    game: Game.from_position(line.slice(0, 64), line[65] === "X" ? "dark" : "light"),
    scores: new Map(
      [...line.matchAll(/(\w\d):([+-]\d+)/g)].map(([, move, score]) => [move.toLowerCase(), Number(score)]),
    ),
  }));
}

test("FFO 1 to 19: the exact score of every listed move", NEEDS_CORPUS, async () => {
  const all = problems("fforum-1-19.obf");
  assert.equal(all.length, 19);
  for (const { game, scores } of all) {
    const { exact, moves = [] } = await engine.analyze(game, { exact: true, every_move: true });
    assert.ok(exact);
    for (const [move, score] of scores) assert.equal(moves.find((each) => each.move === move)?.score, score);
  }
});

test("FFO 20 to 39: the best score, and a line that ends with it", { ...RELEASE_ONLY, ...NEEDS_CORPUS }, async () => {
  const all = problems("fforum-20-39.obf");
  assert.equal(all.length, 20);
  for (const { game, scores } of all) {
    const { exact, move, score, line } = await engine.analyze(game, { exact: true });
    const best = Math.max(...scores.values());
    assert.deepEqual([exact, score, scores.get(move)], [true, best, best]);

    const side = game.turn() === "dark" ? 1 : -1;
    for (const square of line) game.play(square);
    const { dark, light } = game.score();
    assert.equal(game.turn(), null);
    assert.ok(side * (dark - light + Math.sign(dark - light) * (64 - dark - light)) === best);
  }
});
