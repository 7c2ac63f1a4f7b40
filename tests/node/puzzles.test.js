import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import init, { Game } from "neighborhood-reversi";
import { puzzle_for, puzzles } from "neighborhood-reversi/puzzles";

test("the puzzles come with no set-up call, and each solution plays", async () => {
  const all = await puzzles();
  assert.ok(all.length >= 1000);
  await init();
  for (const puzzle of all) {
    assert.deepEqual(Object.keys(puzzle), ["id", "board", "turn", "theme", "grade", "goal", "solution"]);
    const game = Game.from_position(puzzle.board, puzzle.turn);
    for (const square of puzzle.solution) game.play(square);
    assert.equal(game.outcome(), puzzle.goal === "win" ? puzzle.turn : null, puzzle.id);
  }
});

test("a day's puzzle is one of the set, and a caller cannot change it", async () => {
  const puzzle = await puzzle_for("2027-01-05");
  const [listed] = (await puzzles()).filter(({ id }) => id === puzzle.id);
  assert.deepEqual(puzzle, listed);
  puzzle.solution.length = 0;
  assert.deepEqual(await puzzle_for("2027-01-05"), listed);
});

test("anything but a day is refused with an example of one", async () => {
  for (const day of ["2027-02-30", "tomorrow", "", "5/1/2027", 20270105, null, undefined, new Date(), {}, Symbol()]) {
    await assert.rejects(puzzle_for(day), { code: "bad_format", message: /2027-01-05/ });
  }
});

test("the set is at most 40 kB gzipped", () => {
  assert.ok(
    gzipSync(readFileSync(new URL("../../crates/learn/src/data/puzzles.txt", import.meta.url))).length <= 40_000,
  );
});
