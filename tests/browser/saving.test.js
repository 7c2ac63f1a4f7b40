import assert from "node:assert/strict";
import { test } from "./fixtures.js";
import { until } from "./hosts.js";
import { drained, sample, shelvedIn, version1Tab } from "./storage-harness.js";

test("a reload, going back and a closed tab all bring the game back", async ({ site }) => {
  const table = await site.open();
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

test("a second tab follows the first", async ({ site }) => {
  const first = await site.open();
  await first.play("d3");
  const second = await site.tab(first.page.context());
  await second.play("c3");
  await first.says(/moved on in another tab/);
  await first.play("c4");
  assert.equal(await first.transcript(), "d3c3c4");
});

test("damaged saves are set aside and never overwritten", async ({ site }) => {
  const context = await site.device({ serviceWorkers: "block" });
  const entries = Object.entries(JSON.parse(sample("storage-1.json"))).map(([key, text]) => [key, text.slice(0, -9)]);
  const damaged = entries.map(([, text]) => text);
  await (await version1Tab(context, site.url)).write(Object.fromEntries(entries));
  const table = await site.tab(context);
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

test("a link's position opens, and moves made since survive a reload", async ({ site }) => {
  const table = await site.open("#rules=classic&moves=d4d5");
  await table.play("e4");
  await table.reload();
  assert.equal(await table.transcript(), "d4d5e4");
  await table.page.goto(`${site.url}#moves=f5`);
  await table.says(/earlier game is on the shelf/);
  assert.equal(await table.transcript(), "f5");
  assert.match(JSON.stringify(await table.stored()), /d4d5e4/);
});

test("each tab gets its own game back at a reload", async ({ site }) => {
  const first = await site.open();
  await first.play("d3c3");
  const second = await site.tab(first.page.context());
  await second.newGame();
  await second.play("f5");
  await first.reload();
  await second.reload();
  assert.deepEqual([await first.transcript(), await second.transcript()], ["d3c3", "f5"]);
});

test("a setting changed in one tab reaches the other, which does not undo it", async ({ site }) => {
  const first = await site.open();
  const second = await site.tab(first.page.context());
  for (const table of [first, second]) await table.menu("Settings");
  await first.sheet.getByLabel("Large discs").check();
  await drained(first.page);
  await second.sheet.getByLabel("Face to face").check();
  await first.element.locator("[data-facing]").waitFor();
  const { large_discs, face_to_face } = JSON.parse((await first.stored())["kept:settings:"]);
  assert.deepEqual([large_discs, face_to_face], [true, true]);
});

test("a game deleted in one tab leaves the other's board, and comes back to it with Undo", async ({ site }) => {
  const first = await site.open();
  await first.play("d3c3");
  const second = await site.tab(first.page.context());
  await second.menu("Our games");
  await second.openShelved();
  await second.follow("Delete");
  await first.says(/was deleted/);
  assert.deepEqual([await first.transcript(), await shelvedIn(first.page)], ["", []]);
  await second.press("Undo");
  await first.says(/Light played C3/);
});

test("two tabs that move at the same moment keep both lines of the one game", async ({ site }) => {
  const first = await site.open();
  await first.play("d3");
  await drained(first.page);
  const context = first.page.context();
  await context.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }));
  const deaf = await site.tab(context);
  await first.play("c3");
  await drained(first.page);
  await deaf.play("c5");
  await until(async () => JSON.stringify(await shelvedIn(first.page)).includes("rivals"));
  const shelved = await shelvedIn(first.page);
  assert.deepEqual([shelved.length, JSON.stringify(shelved).match(/d3c./g).sort()], [1, ["d3c3", "d3c5"]]);
});

test("a game begun after the lesson comes back in its place", async ({ site }) => {
  const table = await site.open("#mode=lesson");
  await table.press("Leave");
  await table.play("d3c3");
  await table.reload();
  await table.says(/Light played C3.*Dark’s turn/);
  await (await site.tab(table.page.context(), "#mode=lesson")).says(/Trap a light disc/);
});
