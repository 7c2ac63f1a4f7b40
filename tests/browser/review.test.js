import assert from "node:assert/strict";
import { allowAdvice, assertFits, ENGINE_WASM, holdEngine, longestCard } from "./coach-harness.js";
import { expect, test } from "./fixtures.js";
import { FULL_GAME, WIPE_OUT } from "./harness.js";

/** Twelve moves from the end of a game, which the coach solves in no time. */
const ENDING = await (async () => {
  const { default: init, Game } = await import("neighborhood-reversi");
  await init();
  const game = new Game();
  for (const square of FULL_GAME.slice(0, 96).match(/../g)) game.play(square);
  return `#position=${game.board()}${game.turn() === "dark" ? "X" : "O"}&moves=${FULL_GAME.slice(96)}`;
})();

const slider = (table) => table.element.getByRole("slider");

/** Presses Next until the card says this, and gives all that was said on the way. */
async function nextUntil(table, pattern) {
  const said = [await table.status()];
  while (!pattern.test(said.at(-1))) {
    await table.press("Next");
    await expect.poll(() => table.status()).not.toBe(said.at(-1));
    said.push(await table.status());
    assert.ok(said.length < 10, said.join("\n"));
  }
  return said;
}

test("a moment asks first, judges a try, and reveals only on request", async ({ site }) => {
  const table = await site.open(`#moves=${WIPE_OUT}`);
  await table.press("Talk it over");
  await table.says(/Moment 1 of/);
  await nextUntil(table, /move 8 Can you stay in the game\?.*F5 loses at once: Dark ends the game with C5/);
  await table.assertAccessible();
  await table.play("a1");
  await table.says(/A1 flips nothing/);
  await table.play("f5");
  await table.says(/That was the move in the game/);
  await table.press("Show me");
  await table.says(/was stronger/);
  const best = /(\w\d) was stronger/.exec(await table.status())[1];
  await table.says(new RegExp(`After ${best}, the game goes on`));
  await table.press("Play out the weaker move, F5");
  await table.says(/The moves were F5 and C5\. After F5, Dark wins, 13 to 0/);
  await table.press("One move back");
  await table.says(/Light played F5, flipping/);

  await table.press("Next");
  await table.says(/C5 was well played.* It ends the game/);
  await table.press("Back");
  await table.play(best.toLowerCase());
  await table.says(new RegExp(`Yes, ${best}!`));
  assert.equal(await table.transcript(), WIPE_OUT);
  await assertFits(table, await longestCard("en"));

  await table.press("Play from here");
  await table.says(/Light’s turn/);
  assert.equal(await table.transcript(), WIPE_OUT.slice(0, 14));
});

test("two people each get a habit, and the review is not worked out twice", async ({ site }) => {
  const table = await site.open(ENDING);
  await table.press("Talk it over");
  await table.says(/Moment 1 of/);
  const said = await nextUntil(table, /For Light’s next game/);
  assert.match(said.at(-2), /For Dark’s next game/);
  assert.equal(await table.button("Next").count(), 0);

  await table.press("Every move");
  const { x, y, width, height } = await table.element.locator(".plot").boundingBox();
  await table.page.touchscreen.tap(x + width / 2, y + height / 2);
  await table.says(/Move 6 of 12/);
  await table.press("Next");
  await table.says(/Move 7 of 12.*(stands better|about even)/);
  await slider(table).press("End");
  await table.says(/Move 12 of 12.*wins/);

  const entries = table.element.getByRole("group", { name: "Moves" }).getByRole("button");
  assert.equal(await entries.count(), 13);
  await entries.nth(3).click();
  await table.says(/Move 3 of 12/);
  await table.assertAccessible();
  await table.press("Done");

  await table.page.context().route(ENGINE_WASM, (route) => route.abort());
  await table.reload();
  await table.press("Talk it over");
  await table.says(/Moment 1 of/);
});

test("against the computer it is about the person, and ends with a way to Learn", async ({ site }) => {
  const table = await site.open(`#opponent=4&opponent-side=dark&moves=${WIPE_OUT}`);
  await table.press("Talk it over");
  await table.says(/Moment 1 of/);
  const said = await nextUntil(table, /For your next game/);
  for (const moment of said.slice(0, -1)) assert.match(moment, /· move [2468] /);
  assert.ok(said.some((moment) => /Good neighbor ends the game with C5/.test(moment)));
  const kept = Object.entries(await table.stored()).filter(([key]) => key.includes("moments:guest/"));
  assert.ok(kept.some(([, text]) => JSON.parse(text).move === 8));
  await table.press("Puzzles");
  await table.element.locator('.table[data-view="puzzle"]').waitFor();
});

test("without the engine it steps through the game, and an unfinished one gets no winner", async ({ site }) => {
  const prepare = (context) => context.route(ENGINE_WASM, (route) => route.abort(), { times: 1 });
  const table = await site.open(`#moves=${WIPE_OUT.slice(0, -2)}`, { prepare });
  await table.menu("This game", "Stop, with no winner");
  await table.press("Talk it over");
  await table.says(/could not be loaded/);
  await table.press("Next");
  await table.says(/Move 1 of 8.*Dark played E6/);
  await table.press("Back");
  await table.press("Try again");
  await table.says(/Moment 1 of/);
  assert.doesNotMatch((await nextUntil(table, /For Light/)).join(), /best play/);
  await table.press("Every move");
  await slider(table).fill("7");
  await table.press("Next");
  await table.says(/unfinished/);
});

test("the game in play is only stepped through until the coach is asked, which counts as advice", async ({ site }) => {
  let release;
  const prepare = async (context) => {
    release = await holdEngine(context);
  };
  const table = await site.open("#moves=d3", { prepare });
  await table.menu("This game", "Talk it over");
  await table.says(/Tap Next/);
  await table.press("Ask the coach");
  await table.says(/going through the game/);
  await table.assertAccessible();
  release();
  await table.says(/Moment 1 of/);
  await table.press("Done");
  assert.match(await table.element.locator(".seat.light").textContent(), /Advice: 1/);
});

test("a replay can be talked over, and stays a replay", async ({ site }) => {
  const table = await site.open(`#mode=replay&moves=${WIPE_OUT}`);
  await table.press("Talk it over");
  await table.says(/Moment 1 of/);
  assert.equal(await table.button("Play from here").count(), 0);
  await table.press("Done");
  await table.button("Talk it over").waitFor();
  assert.equal(await table.button("Done").count(), 0);
});

test("a game without advice cannot be talked over from the shelf while it is in play", async ({ site }) => {
  const table = await site.open();
  await allowAdvice(table, "Nobody");
  await table.play("d3c3");
  await allowAdvice(table, "Anyone");
  await table.menu("Our games");
  await table.openShelved("2 moves");
  await table.press("Replay");
  await table.press("Ask the coach");
  await table.says(/waits until this game is over/);
});

test("where no worker can start, a review still runs to its end", async ({ site }) => {
  const prepare = (context) => context.addInitScript(() => delete window.Worker);
  const table = await site.open(`#moves=${WIPE_OUT}`, { prepare });
  await table.press("Talk it over");
  await table.says(/Moment 1 of/);
  await nextUntil(table, /C5 was well played/);
});
