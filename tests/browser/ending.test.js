import assert from "node:assert/strict";
import { colorsOn } from "./board-harness.js";
import { expect, test } from "./fixtures.js";
import { FULL_GAME, WIPE_OUT } from "./harness.js";

const piles = (table) => table.element.locator(".piles");
const counts = (table) => table.element.locator(".result .count");

/** How many of the board's rows each pile reaches into. */
async function heights(table) {
  const colorAt = await colorsOn(table);
  const isFelt = ([red, green]) => green > red + 40;
  const height = async (column) => {
    const colors = await Promise.all([1, 2, 3, 4, 5, 6, 7].map((row) => colorAt(column + row)));
    return colors.filter((color) => !isFelt(color)).length;
  };
  return [await height("b"), await height("g")];
}

test("the discs are stacked and counted; a tap skips that, and the next brings the position back", async ({ site }) => {
  const prepare = (context) => context.clock.install();
  const table = await site.open(`#moves=${WIPE_OUT.slice(0, -2)}`, { prepare, reducedMotion: "no-preference" });
  const { clock } = table.page;
  await clock.pauseAt(Date.now() + 3_600_000);
  await table.play("c5");
  await table.says(/Dark wins, 13 to 0/);
  await expect(counts(table)).toHaveText(["0", "0"]);
  await clock.fastForward(1600);
  await expect(counts(table)).toHaveText(["5", "0"]);
  await expect(piles(table)).toBeVisible();
  await table.play("a1");
  await expect(counts(table)).toHaveText(["13", "0"]);
  await clock.resume();
  assert.deepEqual(await heights(table), [4, 0]);
  await table.square("a1").press("Enter");
  await expect(piles(table)).toHaveCount(0);
  await table.play("a1");
  await table.says(/The game is over/);
});

test("with reduced motion the piles stand at once, and a button goes between them and the board", async ({ site }) => {
  const table = await site.open(`#moves=${FULL_GAME.slice(0, -2)}`);
  await table.play("h1");
  await expect(piles(table)).toBeVisible();
  const [dark, light] = (await counts(table).allTextContents()).map(Number);
  const [darkHeight, lightHeight] = await heights(table);
  assert.deepEqual([dark + light, Math.sign(darkHeight - lightHeight)], [64, Math.sign(dark - light)]);
  assert.equal(await table.nameOf("h1"), "H1, dark");
  await table.assertAccessible();
  await table.button("The board").press("Enter");
  await expect(piles(table)).toHaveCount(0);
  await table.page.keyboard.press("Enter");
  await expect(piles(table)).toBeVisible();
  await table.press("Take back");
  await expect(piles(table)).toHaveCount(0);
});

test("a stopped game has no piles and no winner", async ({ site }) => {
  const table = await site.open("#moves=d3c3b3");
  await table.menu("This game");
  await table.follow("Stop, with no winner");
  await table.button("Play on").waitFor();
  await expect(table.element.locator(".piles, .result")).toHaveCount(0);
});
