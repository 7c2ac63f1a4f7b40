import assert from "node:assert/strict";
import { test } from "./fixtures.js";
import { DARK_PASSES, FULL_GAME, squaresOf, WIPE_OUT } from "./harness.js";

test("two people play a whole game by touch", async ({ site }) => {
  const table = await site.open();
  const events = await table.recordEvents();
  for (const square of squaresOf(FULL_GAME)) await table.touch(square);
  assert.equal(await table.transcript(), FULL_GAME);
  await table.says(/Dark wins, 57 to 7/);
  const heard = await events();
  assert.equal(heard.length, 61);
  assert.deepEqual(heard[0].detail, { square: "f5", player: "dark", flipped: ["e5"], passed: null });
  assert.deepEqual(heard[60], { type: "reversi-end", detail: { outcome: "dark", score: { dark: 57, light: 7 } } });
  await table.assertAccessible();
});

test("a blind player finishes a game with arrow keys, Enter and the names", async ({ site }) => {
  const { page, element } = await site.open();
  const focusedName = () => element.evaluate((table) => table.shadowRoot.activeElement.ariaLabel);
  await page.keyboard.press("Tab");
  for (let move = 0; move < 60; move += 1) {
    const playable = element.getByRole("button", { name: /^[A-H][1-8], empty, flips \d+$/ });
    if ((await playable.count()) === 0) break;
    const [to, from] = [await playable.first().getAttribute("aria-label"), await focusedName()];
    for (const [place, less, more] of [
      [0, "ArrowLeft", "ArrowRight"],
      [1, "ArrowUp", "ArrowDown"],
    ]) {
      const steps = to.charCodeAt(place) - from.charCodeAt(place);
      for (let step = 0; step < Math.abs(steps); step += 1) await page.keyboard.press(steps < 0 ? less : more);
    }
    await page.keyboard.press("Enter");
    assert.match(await element.getByRole("status").textContent(), new RegExp(`played ${to.slice(0, 2)}, flipping`));
  }
  assert.match(await element.getByRole("status").textContent(), /wins, \d+ to \d+|a draw/);
});

test("the board is one tab stop, moves can be typed, and keys read things out", async ({ site }) => {
  const table = await site.open();
  const { keyboard } = table.page;
  assert.equal(await table.nameOf("d3"), "D3, empty, flips 1");
  assert.equal(await table.nameOf("d4"), "D4, light");
  await keyboard.type("d3");
  await keyboard.press("Enter");
  assert.equal(await table.status(), "Dark played D3, flipping D4. Dark 4, Light 1. Light’s turn.");
  for (const [key, answer] of [
    ["m", "Legal moves: C3, E3 and C5."],
    ["l", "Dark played D3, flipping D4."],
    ["s", "Dark 4, Light 1. Light’s turn."],
  ]) {
    await keyboard.press(key);
    assert.equal(await table.status(), answer);
  }
  await keyboard.type("C3");
  assert.equal(await table.transcript(), "d3c3");
  await keyboard.press("Tab");
  await keyboard.press("Enter");
  await table.says(/C3 was taken back/);
});

test("an illegal tap says why", async ({ site }) => {
  const table = await site.open();
  await table.touch("a1");
  await table.says(/A1 flips nothing/);
  await table.touch("d4");
  await table.says(/D4 is already taken/);
  const classic = await site.open("#rules=classic");
  await classic.touch("d3");
  await classic.says(/D3 is outside the center.*Fill the four center squares/);
});

test("a pass is explained, and stays through a refusal and a reload", async ({ site }) => {
  const table = await site.open();
  await table.play(`${DARK_PASSES}h8`);
  await table.says(/H8 flips nothing.*Dark has no move.*passes. Light’s turn again/);
  await table.reload();
  await table.says(/Dark has no move.*passes/);
});

test("the end says why squares are empty", async ({ site }) => {
  for (const [fragment, ending] of [
    [`#moves=${WIPE_OUT}`, /Dark wins, 13 to 0. Light has no disc on the board/],
    ["#moves=f5f4c3e6f7g6g4e8g8g5h5", /Dark wins, 14 to 1. Neither player can move/],
    [`#rules=neighborhood,stuck:ends_game&moves=${DARK_PASSES}`, /8 to 4. Dark has no move, which ends the game/],
  ]) {
    await (await site.open(fragment)).says(ending);
  }
});

test("New game asks before it leaves a game in progress, and offers the rules", async ({ site }) => {
  const table = await site.open();
  await table.play("d3");
  await table.openNewGame();
  await table.sheet.getByText("Your game is not finished").waitFor();
  await table.assertAccessible();
  await table.press("Keep playing");
  assert.equal(await table.transcript(), "d3");
  await table.newGame((sheet) => sheet.getByRole("radio", { name: /^Classic/ }).check());
  await table.play("d4");
  await table.reload();
  assert.equal(await table.nameOf("d4"), "D4, light");
  assert.equal(await table.transcript(), "d4");
});
