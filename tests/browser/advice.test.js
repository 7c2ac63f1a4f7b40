import assert from "node:assert/strict";
import { boardPixels } from "./board-harness.js";
import { allowAdvice, assertFits, ENGINE_WASM, holdEngine, longestCard } from "./coach-harness.js";
import { test } from "./fixtures.js";
import { WIPE_OUT } from "./harness.js";

const BEFORE_WIPE_OUT = WIPE_OUT.slice(0, -2);

const seat = (table, player) => table.element.locator(`.seat.${player}`).textContent();
const picture = (table) => boardPixels(table);

async function compare(table, moves) {
  await table.press("Compare");
  await table.play(moves);
  await table.sheet.waitFor();
  await table.press("Ask the coach");
}

test("advice comes in three steps, each said and drawn, and both players see that it was asked", async ({ site }) => {
  const table = await site.open(`#moves=${BEFORE_WIPE_OUT}`, { reducedMotion: "reduce" });
  const plain = await picture(table);
  await table.press("Advice");
  await table.says(/Advice for Dark Can you end the game right now/);
  assert.doesNotMatch(await table.status(), /C5/);
  await table.press("Which moves?");
  await table.says(/(Weigh up|Look at) .*C5/);
  assert.notEqual(await picture(table), plain);
  await table.press("Show the best");
  await table.says(/The coach would play C5 It ends the game with more discs\./);
  assert.notEqual(await picture(table), plain);
  assert.match(await seat(table, "dark"), /Advice: 1/);
  assert.doesNotMatch(await seat(table, "light"), /Advice/);
  await table.assertAccessible();

  await table.press("Show me");
  await table.says(/After C5, Dark wins, 13 to 0/);
  assert.equal(await table.nameOf("c5"), "C5, dark");
  await table.press("One move back");
  await table.says(/Watch what follows C5/);
  await table.assertAccessible();
  await table.play("c5");
  await table.says(/The coach would play C5/);

  await table.reload();
  await table.says(/The coach would play C5/);
  await table.press("Thanks");
  assert.equal(await picture(table), plain);
  assert.equal(await table.transcript(), BEFORE_WIPE_OUT);

  await table.press("Advice");
  await table.says(/Can you end/);
  await assertFits(table, await longestCard("en"));
});

test("previewing a move keeps the advice, and is not counted as asking again", async ({ site }) => {
  const table = await site.open();
  await table.newGame((sheet) =>
    sheet
      .getByRole("checkbox", { name: /Show me first/ })
      .first()
      .check(),
  );
  await table.menu("This game", "Advice");
  await table.says(/The moves are about equal/);
  await table.play("d3");
  await table.says(/Tap D3 again.*The moves are about equal/);
  await table.play("f5");
  await table.says(/Tap F5 again.*The moves are about equal/);
  await table.play("f5");
  await table.says(/Light’s turn/);
  assert.match(await seat(table, "dark"), /Advice: 1/);
});

test("the board can be played while the coach thinks, and its answer is then never shown", async ({ site }) => {
  let release;
  const prepare = async (context) => {
    release = await holdEngine(context);
  };
  const table = await site.open(`#moves=${BEFORE_WIPE_OUT.slice(0, -2)}`, { prepare });
  await table.press("Advice");
  await table.says(/The coach is thinking/);
  await table.play("f5");
  await table.says(/Dark’s turn\.\s*$/);
  await table.press("Advice");
  release();
  await table.says(/Advice for Dark Can you end the game right now/);
});

test("if the engine cannot be fetched, advice says so and a retry gives it", async ({ site }) => {
  const prepare = (context) => context.route(ENGINE_WASM, (route) => route.abort(), { times: 1 });
  const table = await site.open(`#moves=${BEFORE_WIPE_OUT}`, { prepare });
  await table.press("Advice");
  await table.says(/could not be loaded/);
  await table.press("Try again");
  await table.says(/Can you end the game right now/);
  assert.match(await seat(table, "dark"), /Advice: 1/);
});

test("the sketch's comparison gives the coach's view only when asked, and that counts as advice", async ({ site }) => {
  const table = await site.open("#moves=d3c3b3b2b1");
  await table.press("Sketch");
  await table.says(/Try anything/);
  await compare(table, "e3a1");
  await table.sheet.getByText(/The coach (prefers A1 to E3\. It takes a corner|prefers E3|finds little)/).waitFor();
  await table.assertAccessible();
  await table.press("Close");
  await table.press("Close sketch");
  assert.match(await seat(table, "light"), /Advice: 1/);
});

test("advice that the agreement forbids cannot be reached by any way", async ({ site }) => {
  const fetched = [];
  const prepare = (context) => context.on("request", (request) => fetched.push(request.url()));
  const table = await site.open("", { prepare });
  const refusedInSketch = async (tried, compared) => {
    await table.press("Sketch");
    await table.says(/Try anything/);
    await table.play(tried);
    await compare(table, compared);
    await table.sheet.getByText(/You agreed on no advice/).waitFor();
    await table.press("Close");
    await table.press("Close sketch");
  };
  await allowAdvice(table, "Only dark");
  await table.play("d3");
  await table.press("Advice");
  await table.says(/You agreed on no advice/);
  await refusedInSketch("c3", "b3c4");
  await table.menu("This game", "Talk it over");
  await table.press("Ask the coach");
  await table.says(/waits until this game is over/);
  await table.press("Next");
  await table.says(/Move 1 of 1/);
  await table.press("Back");
  await refusedInSketch("", "d3c4");
  await table.press("Done");
  assert.ok(!fetched.some((url) => ENGINE_WASM.test(url)));
  assert.doesNotMatch(await seat(table, "light"), /Advice/);

  await table.play("c3");
  // On dark's turn, a sketch can go on to light's.
  await refusedInSketch("c4", "c5e3");
  await table.press("Advice");
  await table.says(/Advice for Dark/);
  await table.press("Thanks");
  await table.menu("This game", "Stop, with no winner");
  await table.press("Talk it over");
  await table.sheet.getByText(/it will be practice/).waitFor();
  await table.assertAccessible();
  await table.press("Go ahead");
  await table.says(/Moment 1 of/);
  await table.press("Done");
  await table.press("Play on");
  await table.says(/goes on as practice/);
});
