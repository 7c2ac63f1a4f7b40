// Storage that fails, a browser that is killed, and what version 1 left behind.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/setup/browser.js";
import { test } from "./fixtures.js";
import { FULL_GAME, squaresOf, TablePage, WIPE_OUT } from "./harness.js";
import { until } from "./hosts.js";
import { drained, sample, shelvedIn, storedIn, version1Tab } from "./storage-harness.js";

const VERSION_1 = JSON.parse(sample("version-1/storage.json"));
const LIVE_KEY = `reversi:game:${JSON.parse(VERSION_1["reversi:board:/#0"]).game}`;
const isPerson = (key) => key.startsWith("reversi:people:");
const byId = (games) => Object.fromEntries(games.map((game) => [game.id, game]));

const forbid = (names) => {
  for (const name of names) Object.defineProperty(window, name, { get: () => atob("!") });
};
/** Makes every write fail for as long as `window.isFull` is set. */
const fillUp = () => {
  window.isFull = true;
  for (const [owner, name] of [
    [Storage.prototype, "setItem"],
    [IDBObjectStore.prototype, "put"],
  ]) {
    const write = owner[name];
    owner[name] = function (...values) {
      if (window.isFull) throw new DOMException("", "QuotaExceededError");
      return write.apply(this, values);
    };
  }
};

async function withVersion1(site, entries = VERSION_1) {
  const context = await site.device({ serviceWorkers: "block" });
  const old = await version1Tab(context, site.url);
  await old.write(entries);
  return { old, table: await site.tab(context) };
}

async function saveBackup(table) {
  const [download] = await Promise.all([table.page.waitForEvent("download"), table.press("Save a backup")]);
  return JSON.parse(readFileSync(await download.path(), "utf8"));
}

const restore = (table, backup) =>
  table.sheet.locator("input[type=file]").setInputFiles({
    name: "backup.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(backup)),
  });

test("a tablet with version 1's games finds them all, and plays a whole game", async ({ site }) => {
  const { table } = await withVersion1(site);
  await drained(table.page);
  const stored = Object.entries(await table.stored());
  assert.deepEqual(Object.fromEntries(stored.filter(([key]) => !isPerson(key))), VERSION_1);
  const people = stored.filter(([key]) => isPerson(key)).map(([, text]) => JSON.parse(text).name);
  assert.deepEqual(people.sort(), ['<b>"=1+1', "North", "Zoë", "東"]);
  assert.equal(await table.transcript(), "f5f6e6f4");
  await table.play(FULL_GAME.slice(8));
  assert.equal(await table.transcript(), FULL_GAME);
  await table.menu("Our games");
  assert.equal(await table.shelved.count(), JSON.parse(sample("version-1/backup.json")).games.length);
  await table.sheet.getByText("1 game could not be read").waitFor();
});

test("what a tab on version 1 adds is picked up, and it sets nothing back", async ({ site }) => {
  const live = JSON.parse(VERSION_1[LIVE_KEY]);
  const later = { ...live, later: 1, terms: { ...live.terms, later: 2 } };
  const { old, table } = await withVersion1(site, { ...VERSION_1, [LIVE_KEY]: JSON.stringify(later) });
  const oldTabPlays = async (moves, more) => {
    await drained(table.page);
    await old.write({
      [LIVE_KEY]: JSON.stringify({ ...live, game: { ...live.game, moves }, updated: Date.now() }),
      ...more,
    });
    await drained(old.page);
  };
  await table.play("g6");
  await oldTabPlays("f5f6e6f4g6d6");
  await table.says(/moved on in another tab/);
  await table.play("g4");
  const settings = { ...JSON.parse(VERSION_1["reversi:settings"]), large_discs: false, speak: true };
  await oldTabPlays("f5f6e6f4g6d6c6", { "reversi:settings": JSON.stringify(settings) });

  const copies = (await shelvedIn(table.page)).filter(({ thread }) => thread === live.thread);
  assert.deepEqual(copies.map(({ game }) => game.moves).sort(), ["f5f6e6f4g6d6c6", "f5f6e6f4g6d6g4"]);
  const ours = byId(copies)[live.id];
  assert.deepEqual([ours.later, ours.terms.later, await table.transcript()], [1, 2, "f5f6e6f4g6d6g4"]);
  const { large_discs, speak } = JSON.parse((await table.stored())["reversi:settings"]);
  assert.deepEqual([large_discs, speak], [true, true]);
});

test("a backup carries every collection to another device, even one from a later release", async ({ site }) => {
  const backup = JSON.parse(sample("version-1/backup.json"));
  backup.games[0].later = { kept: true };
  backup.entries = [{ key: "reversi:trophies:1", written: 5, value: { version: 9, name: "Cup" } }];
  const table = await site.open();
  await table.menu("Our games");
  await restore(table, backup);
  await table.sheet.getByText(`${backup.games.length} games added`).waitFor();
  const again = await saveBackup(table);
  assert.deepEqual(
    [byId(again.games), again.unread, again.entries.filter(({ key }) => !isPerson(key))],
    [byId(backup.games), backup.unread, backup.entries],
  );
});

test("the tally follows its games into the database and out of it", async ({ site }) => {
  const [model] = JSON.parse(sample("version-1/backup.json")).games;
  const game = { version: 1, rules: {}, moves: WIPE_OUT, info: { dark: "North", light: "South" } };
  const terms = { ...model.terms, computer: null };
  const games = [1, 2, 3, 4, 5].map((id) => ({ ...model, id, thread: id, game, terms, counts: true }));
  const table = await site.open();
  await table.menu("Our games");
  for (const outcome of ["5 games added", "5 games already"]) {
    await restore(table, { reversi_shelf: 1, games });
    await table.sheet.getByText(outcome).waitFor();
  }
  await table.openShelved();
  await table.follow("Delete");
  await table.closeSheets();
  await table.newGame(undefined, "North", "South");
  for (const moves of [WIPE_OUT, "c5"]) {
    await table.play(moves);
    await drained(table.page);
    await table.reload();
    await table.element.getByText("Games won: North 5, South 0.").waitFor();
    await table.press("Take back");
    await drained(table.page);
  }
});

test("every move made before a browser is killed comes back", async ({ site }) => {
  const profile = mkdtempSync(join(tmpdir(), "reversi-profile-"));
  site.after(() => rmSync(profile, { recursive: true, force: true, maxRetries: 5 }));
  async function start() {
    const context = await chromium.launchPersistentContext(profile, await chromiumOptions());
    site.after(() => context.close());
    const page = await context.newPage();
    await page.goto(site.url);
    return new TablePage(page).ready();
  }
  const table = await start();
  const moves = FULL_GAME.slice(0, 44);
  for (const square of squaresOf(moves)) await table.play(square);
  // The promise is a second. `npm run bench -- storage` measures how long it takes.
  await drained(table.page);
  const session = await table.page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const closed = table.page.context().waitForEvent("close");
  process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;

  const after = await start();
  const transcript = await after.transcript();
  await after.page.context().close();
  assert.equal(transcript, moves);
});

test("a move that the database never got comes back from the journal", async ({ site }) => {
  const table = await site.open();
  await table.page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => atob("!");
  });
  await table.play("d3c3");
  await table.reload();
  assert.equal(await table.transcript(), "d3c3");
  await drained(table.page);
});

test("without IndexedDB, games and the tally are kept in the journal, under a notice", async ({ site }) => {
  const table = await site.open("", { prepare: (context) => context.addInitScript(forbid, ["indexedDB"]) });
  await table.play(WIPE_OUT);
  await table.element.getByText("database is switched off").waitFor();
  await table.press("Swap and play");
  await table.play("d3");
  await table.reload();
  assert.equal(await table.transcript(), "d3");
  await table.menu("Our games");
  assert.equal(await table.shelved.count(), 2);
});

test("with no storage at all, play goes on under a notice that offers a backup", async ({ site }) => {
  const names = ["indexedDB", "localStorage", "sessionStorage"];
  const table = await site.open("", { prepare: (context) => context.addInitScript(forbid, names) });
  await table.play("d3c3");
  await table.element.getByText("not saving the game").waitFor();
  await table.assertAccessible();
  assert.equal((await saveBackup(table)).games[0].game.moves, "d3c3");
});

test("full storage is named, nothing is called saved, and all is stored once there is room", async ({ site }) => {
  const table = await site.open("", { prepare: (context) => context.addInitScript(fillUp) });
  await table.play("d3c3c4");
  await table.element.getByText("storage is full").waitFor();
  await table.menu("This game", "Put aside");
  await table.says(/could not be saved/);
  await table.menu("Our games");
  const backup = JSON.parse(sample("version-1/backup.json"));
  await restore(table, backup);
  await table.sheet.getByText(`${backup.games.length} games could not be saved`).waitFor();
  await table.sheet.getByText("storage is full, so").waitFor();
  assert.deepEqual(await storedIn(table.page), {});

  await table.closeSheets();
  await table.page.evaluate(() => {
    window.isFull = false;
  });
  await table.play("f5");
  await until(async () => (await shelvedIn(table.page)).length === 2);
});

test("the game's own page asks for storage that lasts", async ({ site }) => {
  const ask = () => {
    if (!navigator.storage) return;
    navigator.storage.persist = async () => {
      window.asked = true;
    };
  };
  const table = await site.open("", { prepare: (context) => context.addInitScript(ask) });
  await table.play("d3");
  assert.equal(await table.page.evaluate(() => window.asked), true);
});
