import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import init, { Game } from "neighborhood-reversi";
import { CORPUS, NEEDS_CORPUS } from "../marks.js";

await init();

test("every edge case ends as recorded", NEEDS_CORPUS, () => {
  const cases = JSON.parse(readFileSync(join(CORPUS, "edge-cases.json"), "utf8"));
  assert.ok(cases.length > 0);
  for (const { name, transcript, passes, dark, light, outcome = null, board } of cases) {
    const game = new Game();
    const passed = transcript.match(/../g).filter((square) => game.play(square).passed);
    assert.deepEqual(
      [passed.length, game.score(), game.outcome(), game.board()],
      [passes, { dark, light }, outcome, board],
      name,
    );
  }
});

// The bytes are read here, not by `read_games`, so that this checks the rules alone.
test("every finished WTHOR game replays to its recorded score", NEEDS_CORPUS, () => {
  let [finished, unfinished] = [0, 0];
  for (const name of readdirSync(join(CORPUS, "wthor")).filter((file) => file.endsWith(".wtb"))) {
    const bytes = readFileSync(join(CORPUS, "wthor", name));
    for (let start = 16; start < bytes.length; start += 68) {
      const game = new Game();
      for (const move of bytes.subarray(start + 8, start + 68)) {
        if (move) game.play(8 * (Math.floor(move / 10) - 1) + (move % 10) - 1);
      }
      const { dark, light } = game.score();
      const withEmpties = { dark: 64 - light, light: dark, draw: 32 }[game.outcome()];
      if (withEmpties === undefined) {
        unfinished += 1;
      } else {
        finished += 1;
        assert.equal(withEmpties, bytes[start + 6], `${name} at byte ${start}`);
      }
    }
  }
  assert.deepEqual({ finished, unfinished }, { finished: 8703, unfinished: 8 });
});
