import assert from "node:assert/strict";
import { test } from "node:test";
import { pair_round, standings } from "neighborhood-reversi/club";

const day = "2027-01-05";

test("with no set-up call, five people with any names all meet in five rounds, and each sits out once", async () => {
  const present = ["Zoë", "__proto__", "=1+1", "zoë", ""];
  const [results, byes] = [[], []];
  for (let round = 0; round < 5; round += 1) {
    const { tables, bye } = await pair_round({ present, day, results, byes });
    results.push(...tables.map((table) => ({ day, ...table, winner: table.dark === "Zoë" ? "dark" : "light" })));
    byes.push({ day, person: bye });
  }
  assert.equal(new Set(results.map(({ dark, light }) => JSON.stringify([dark, light].sort()))).size, 10);
  const table = await standings({ results, byes });
  assert.deepEqual(
    table.map(({ played, byes }) => [played, byes]),
    Array(5).fill([4, 1]),
  );
  assert.deepEqual([table[0].person, table[0].wins], ["Zoë", 4]);
});

test("an empty room, one person and the most that a round seats", async () => {
  assert.deepEqual(await pair_round({ present: [], day }), { tables: [], bye: null });
  assert.deepEqual(await pair_round({ present: ["A"], day }), { tables: [], bye: "A" });
  const present = Array.from({ length: 400 }, (_, number) => `${number}`);
  const { tables, bye } = await pair_round({ present, day, results: [], byes: [] });
  assert.deepEqual([new Set(tables.flatMap(Object.values)).size, bye], [400, null]);
  await assert.rejects(pair_round({ present: [...present, "one more"], day }), { message: /at most 400/ });
});

test("an argument of any other shape is refused, and the next call works", async () => {
  const results = [{ day, dark: "A", light: "B", winner: "A" }];
  for (const wrong of [undefined, null, 7, "A", [], Symbol(), { results }, { results: 3 }, { byes: [{ day }] }]) {
    await assert.rejects(standings(wrong), { code: "bad_format" });
    await assert.rejects(pair_round(wrong), { code: "bad_format" });
  }
  await assert.rejects(pair_round({ present: [1, 2], day }), { code: "bad_format" });
  assert.deepEqual(await standings({ results: [], byes: [] }), []);
});
