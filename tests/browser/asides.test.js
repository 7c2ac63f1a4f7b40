import assert from "node:assert/strict";
import { test } from "./fixtures.js";
import { WIPE_OUT } from "./harness.js";

test("a sketch takes moves and marks, survives a reload, and never touches the game", async ({ site }) => {
  const table = await site.open();
  await table.play("d3");
  const events = await table.recordEvents();
  await table.press("Sketch");
  await table.element.getByRole("grid", { name: "Sketch: not the real game" }).waitFor();
  await table.play("c3");
  await table.press("Other side moves");
  await table.says(/Light’s turn/);
  await table.press("Mark");
  await table.play("h8");
  assert.deepEqual([await table.transcript(), await events()], ["d3", []]);
  await table.reload();
  assert.deepEqual([await table.nameOf("c3"), await table.nameOf("h8")], ["C3, light", "H8, empty, marked"]);
  await table.assertAccessible();
  await table.press("Step back");
  await table.press("Step back");
  assert.equal(await table.nameOf("c3"), "C3, empty, flips 1");
  await table.press("Close sketch");
  await table.play("c5");
  assert.equal(await table.transcript(), "d3c5");
});

test("two moves are compared side by side", async ({ site }) => {
  const table = await site.open("#moves=d3e3f2c2f4g3g5c3d2e2");
  await table.press("Sketch");
  await table.press("Compare");
  await table.play("b2d6");
  await table.sheet.waitFor();
  assert.match(await table.sheet.innerText(), /B2\s+Flips 4.*replies: A1.*corner open: A1.*D6\s+Flips 1.*no corner/s);
  await table.assertAccessible();
});

test("a finished game can be stepped through, scrubbed and sketched on", async ({ site }) => {
  const table = await site.open(`#moves=${WIPE_OUT}`);
  await table.page.context().route(/engine.*\.wasm$/, (route) => route.abort());
  await table.press("Talk it over");
  await table.press("Next");
  await table.says(/Move 1 of 9.*Dark played E6/);
  await table.element.getByRole("slider").fill("8");
  await table.reload();
  await table.says(/Move 8 of 9/);
  await table.assertAccessible();
  await table.press("Sketch");
  await table.says(/On the sketch/);
  await table.play("g6");
  await table.says(/Dark played G6/);
  await table.press("Close sketch");
  await table.press("Done");
  await table.says(/Dark wins, 13 to 0/);
});

test("a paper board is copied into the game, and an impossible one is explained", async ({ site }) => {
  const table = await site.open();
  await table.menu("Paper", "Copy a paper board");
  await table.says(/Choose a color/);
  await table.play("c2");
  await table.press("Play from here");
  await table.says(/Cut off from the center: C2/);
  await table.assertAccessible();
  await table.reload();
  await table.press("Light");
  await table.play("c3c3");
  const [from, to] = [await table.center("a8"), await table.center("c8")];
  for (const [brush, name] of [
    ["Dark", "dark"],
    ["Empty", "empty"],
  ]) {
    await table.press(brush);
    await table.page.mouse.move(from.x, from.y);
    await table.page.mouse.down();
    await table.page.mouse.move(to.x, to.y, { steps: 4 });
    await table.page.mouse.up();
    assert.deepEqual(
      await Promise.all(["a8", "b8", "c8"].map((square) => table.nameOf(square))),
      [..."ABC"].map((column) => `${column}8, ${name}`),
    );
  }
  await table.press("Dark to move");
  await table.press("Play from here");
  assert.equal(await table.sheet.getByLabel("Count this game").isChecked(), false);
  await table.follow("Start");
  await table.says(/Dark 3, Light 3. Light’s turn/);
  assert.equal(await table.nameOf("c1"), "C1, empty, flips 1");
});

test("the history page hedges its dates", async ({ site }) => {
  const table = await site.open();
  await table.menu("Learn", "Rules and history");
  await table.sheet.getByText("around 1970").waitFor();
  await table.assertAccessible();
});

test("a position that is being copied outlasts a link of either kind", async ({ site }) => {
  const table = await site.open();
  await table.menu("Paper", "Copy a paper board");
  await table.says(/Choose a color/);
  await table.play("c4");
  for (const [fragment, moves] of [
    ["#game=1H07wzpKy88TMgCUdSaZz3Bi", 20],
    ["#moves=d3c3", 2],
  ]) {
    await table.page.goto(site.url + fragment);
    await table.page.waitForFunction(`document.querySelector("reversi-table").transcript.length === ${2 * moves}`);
    await table.says(/A link has brought a game.*Dark 3, Light 2/);
  }
  await table.reload();
  assert.equal(await table.nameOf("c4"), "C4, dark");
  await table.press("Cancel");
  await table.says(/Light played C3/);
});
