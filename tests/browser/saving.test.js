import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./harness.js";

const site = useSite();

test("a reload, going back and a closed tab all bring the game back", async (t) => {
  const table = await site.open(t);
  await table.play("d3");
  await table.reload();
  await table.play("c3");
  await table.page.goto("about:blank");
  await table.page.goBack();
  await table.ready();
  await table.play("c4");
  await table.page.close({ runBeforeUnload: false });
  assert.equal(await (await site.tab(table.page.context())).transcript(), "d3c3c4");
});

test("a second tab follows the first", async (t) => {
  const first = await site.open(t);
  await first.play("d3");
  const second = await site.tab(first.page.context());
  await second.play("c3");
  await first.says(/moved on in another tab/);
  await first.play("c4");
  assert.equal(await first.transcript(), "d3c3c4");
});

for (const [name, breakStorage] of [
  ["blocked", () => Object.defineProperty(window, "localStorage", { get: () => atob("!") })],
  ["full", () => Object.assign(Storage.prototype, { setItem: () => atob("!") })],
]) {
  test(`with storage ${name}, play goes on under a notice`, async (t) => {
    const table = await site.open(t, "", { prepare: (context) => context.addInitScript(breakStorage) });
    await table.play("d3c3");
    assert.equal(await table.transcript(), "d3c3");
    await table.element.getByText("not saving the game").waitFor();
    await table.assertAccessible();
  });
}

test("damaged saves are set aside and never overwritten", async (t) => {
  const table = await site.open(t);
  await table.play("d3");
  // An open board would notice the damage, and save its game again.
  await table.page.goto(`${site.url}embed.js`);
  const damaged = await table.page.evaluate(() => {
    for (const key of Object.keys(localStorage)) localStorage[key] = localStorage[key].slice(0, -9);
    return Object.values(localStorage);
  });
  await table.page.goto(site.url);
  await table.element.getByText("It has been set aside").waitFor();
  await table.play("f5");
  await table.reload();
  assert.equal(await table.transcript(), "f5");
  const kept = Object.values(await table.stored());
  assert.deepEqual(
    damaged.filter((text) => !kept.includes(text)),
    [],
  );
});

test("a link's position opens, and moves made since survive a reload", async (t) => {
  const table = await site.open(t, "#rules=classic&moves=d4d5");
  await table.play("e4");
  await table.reload();
  assert.equal(await table.transcript(), "d4d5e4");
  await table.page.goto(`${site.url}#moves=f5`);
  await table.says(/earlier game is on the shelf/);
  assert.equal(await table.transcript(), "f5");
  assert.match(JSON.stringify(await table.stored()), /d4d5e4/);
});

test("each tab gets its own game back at a reload", async (t) => {
  const first = await site.open(t);
  await first.play("d3c3");
  const second = await site.tab(first.page.context());
  await second.newGame();
  await second.play("f5");
  await first.reload();
  await second.reload();
  assert.deepEqual([await first.transcript(), await second.transcript()], ["d3c3", "f5"]);
});

test("a game put aside while storage is full is stored once there is room", async (t) => {
  const table = await site.open(t);
  await table.page.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => atob("!");
  });
  await table.play("d3c3c4");
  await table.menu("This game", "Put aside");
  await table.page.evaluate(() => {
    Storage.prototype.setItem = window.setItem;
  });
  await table.play("f5");
  assert.match(JSON.stringify(await table.stored()), /d3c3c4/);
});

test("a game begun after the lesson comes back in its place", async (t) => {
  const table = await site.open(t, "#mode=lesson");
  await table.press("Leave");
  await table.play("d3c3");
  await table.reload();
  await table.says(/Light played C3.*Dark’s turn/);
  await (await site.tab(table.page.context(), "#mode=lesson")).says(/Three rules/);
});
