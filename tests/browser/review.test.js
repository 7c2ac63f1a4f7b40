import assert from "node:assert/strict";
import { test } from "node:test";
import words from "../../www/features/coach/words/en.js";
import { allowAdvice, assertFits, ENGINE_WASM, holdEngine, LONGEST_REASONS } from "./coach-harness.js";
import { FULL_GAME, useSite, WIPE_OUT } from "./harness.js";

const site = useSite();

const finished = (table) => table.button("Summary").waitFor({ timeout: 90_000 });
const place = async (table) => Number(await table.element.getByRole("slider").inputValue());
const points = async (table, line) =>
  (await table.element.locator(`.plot .${line}`).getAttribute("d")).split(/[ML]/).length - 1;

test("a whole game gets a graph, key moments, a table and numbers on request", async (t) => {
  const table = await site.open(t, `#moves=${FULL_GAME}`);
  await table.menu("Walk through");
  await table.press("Talk it over");
  await finished(table);
  assert.deepEqual([await points(table, "standing"), await points(table, "discs")], [61, 61]);

  const { x, y, width, height } = await table.element.locator(".plot").boundingBox();
  await table.page.touchscreen.tap(x + width / 2, y + height / 2);
  assert.equal(await place(table), 30);
  await table.element.getByRole("slider").press("End");
  await table.says(/Move 60 of 60\. \w+ wins/);

  const comments = new Set();
  for (let press = 0; press < 5; press += 1) {
    await table.press("Key moment");
    await table.says(new RegExp(`A star marks.*Move ${(await place(table)) + 1}, (a turning point|well played):`));
    comments.add(await table.status());
  }
  const saying = (pattern) => [...comments].filter((comment) => pattern.test(comment)).length;
  assert.ok([2, 3].includes(saying(/played \w\d, but \w\d was stronger/)));
  assert.deepEqual([saying(/Dark found/), saying(/Light found/), saying(/Value/)], [1, 1, 0]);
  await table.assertAccessible();
  const { turningPoint, missed } = words.review;
  await assertFits(table, `${turningPoint(44)} ${missed("Light", "G7", "D7")} ${LONGEST_REASONS}`);

  await table.press("Summary");
  const rows = table.sheet.getByRole("row");
  await rows.first().waitFor();
  assert.equal(await rows.count(), 61);
  assert.match(await rows.nth(1).innerText(), /^1\. F5\s+Dark\s+4 to 1\s+\w+$/);
  await table.sheet.getByRole("checkbox", { name: /Show the numbers/ }).check();
  assert.match(await rows.nth(1).innerText(), /≈/);
  assert.match(await rows.nth(45).innerText(), /^45\. E3[^≈]+\s[+-]?\d+\s+[A-H]\d\s+\d+$/);
  await table.assertAccessible();
  await table.sheet.getByRole("button", { name: "Show me" }).first().click();
  await table.says(/a turning point.*Value/);
  assert.equal(await table.transcript(), FULL_GAME);
});

test("trying it again starts before the mistake, and keeps the game that was played", async (t) => {
  const table = await site.open(t, `#moves=${WIPE_OUT}`);
  await table.menu("This game", "Talk it over");
  await finished(table);
  await table.reload();
  await finished(table);
  await table.element.getByRole("slider").fill("7");
  await table.says(/Move 8, a turning point: Light played F5, but/);
  await table.press("Try again from here");
  await table.says(/Light’s turn/);
  assert.equal(await table.transcript(), WIPE_OUT.slice(0, 14));
  assert.ok(Object.values(await table.stored()).some((text) => text.includes(`"moves":"${WIPE_OUT}"`)));
});

test("a review shows its progress, and can be stopped and taken up again", async (t) => {
  let release;
  const prepare = async (context) => {
    release = await holdEngine(context);
  };
  const table = await site.open(t, `#moves=${WIPE_OUT}`, { prepare });
  await table.menu("This game", "Talk it over");
  await table.says(/going through the game/);
  await table.assertAccessible();
  await table.press("Stop looking");
  await table.says(/stopped partway/);
  release();
  await table.page.waitForTimeout(1000);
  const progress = table.element.getByRole("progressbar");
  assert.equal(await progress.getAttribute("value"), "0");

  await progress.evaluate((bar) => {
    window.steps = new Set();
    new MutationObserver(() => window.steps.add(bar.value)).observe(bar, { attributes: true });
  });
  await table.press("Keep looking");
  await finished(table);
  assert.deepEqual(await table.page.evaluate(() => [...window.steps]), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
});

test("an unfinished game gets no winner, and a failed download can be tried again", async (t) => {
  const prepare = (context) => context.route(ENGINE_WASM, (route) => route.abort(), { times: 1 });
  const table = await site.open(t, `#moves=${WIPE_OUT.slice(0, -2)}`, { prepare });
  await table.menu("This game", "Stop, with no winner");
  await table.menu("This game", "Talk it over");
  await table.says(/could not be loaded/);
  await table.press("Try again");
  await finished(table);
  await table.element.getByRole("slider").press("End");
  await table.says(/unfinished practice game/);
  await table.press("Summary");
  assert.doesNotMatch(await table.sheet.textContent(), /wins|loses/);
});

test("a review of the game in play counts as advice", async (t) => {
  const table = await site.open(t, "#moves=d3");
  await table.menu("This game", "Talk it over");
  await finished(table);
  await table.press("Done");
  assert.match(await table.element.locator(".seat.light").textContent(), /Advice: 1/);
});

test("a replay can be talked over, and stays a replay", async (t) => {
  const table = await site.open(t, "#mode=replay&moves=d3c3");
  await table.press("Talk it over");
  await finished(table);
  assert.equal(await table.button("Try again from here").count(), 0);
  await table.press("Done");
  await table.button("Talk it over").waitFor();
  assert.equal(await table.button("Done").count(), 0);
});

test("a game without advice cannot be talked over from the shelf while it is in play", async (t) => {
  const table = await site.open(t);
  await allowAdvice(table, "Nobody");
  await table.play("d3c3");
  await allowAdvice(table, "Anyone");
  await table.menu("Our games");
  await table.sheet.locator(".game", { hasText: "2 moves" }).getByRole("button", { name: "Replay" }).click();
  await table.press("Talk it over");
  await table.says(/waits until this game is over/);
});

test("where no worker can start, a review still runs to its end", async (t) => {
  const prepare = (context) => context.addInitScript(() => delete window.Worker);
  const table = await site.open(t, `#moves=${WIPE_OUT}`, { prepare });
  await table.menu("This game", "Talk it over");
  await finished(table);
  await table.element.getByRole("slider").fill("8");
  await table.says(/Dark found C5\. It ends the game with more discs/);
});
