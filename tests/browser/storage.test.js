// Storage that fails, a browser that is killed, and what earlier releases left behind.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/setup/browser.js";
import { test } from "./fixtures.js";
import { FULL_GAME, squaresOf, TablePage, WIPE_OUT } from "./harness.js";
import { until } from "./hosts.js";
import { drained, fillAsVersion2, sample, shelvedIn, storedIn, version1Tab } from "./storage-harness.js";

const VERSION_1 = JSON.parse(sample("version-1/storage.json"));
const BACKUP_1 = JSON.parse(sample("version-1/backup.json"));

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

/** Lets a test close the page's connections unannounced, and makes the next `window.refusals` tries to open one fail. */
const holdConnections = () => {
  const { open } = IDBFactory.prototype;
  window.connections = [];
  IDBFactory.prototype.open = function (...values) {
    if (window.refusals > 0) {
      window.refusals -= 1;
      throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    }
    const request = open.apply(this, values);
    request.addEventListener("success", () => window.connections.push(request.result));
    return request;
  };
};

const loseConnection = (table, refusals) =>
  table.page.evaluate((count) => {
    window.refusals = count;
    for (const connection of window.connections) connection.close();
  }, refusals);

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

test("a tablet with the first release's games finds them all, and plays a whole game", async ({ site }) => {
  const context = await site.device({ serviceWorkers: "block" });
  await (await version1Tab(context, site.url)).write(VERSION_1);
  const table = await site.tab(context);
  await drained(table.page);
  assert.equal(await table.transcript(), "f5f6e6f4");
  await table.play(FULL_GAME.slice(8));
  assert.equal(await table.transcript(), FULL_GAME);
  await table.menu("Our games");
  await table.sheet.getByText("1 game could not be read").waitFor();
  const moves = ({ games }) => games.map(({ id, game }) => game.moves.slice(0, 8) + id).sort();
  assert.deepEqual(moves(await saveBackup(table)), moves(BACKUP_1));
});

test("a tablet with release 0.1.0's rows finds them all, and plays a whole game", async ({ site }) => {
  const context = await site.device({ serviceWorkers: "block" });
  await fillAsVersion2(context, site.url);
  const table = await site.tab(context);
  await drained(table.page);
  assert.ok(Object.keys(await table.stored()).every((key) => /^(kept|local):/.test(key)));
  await table.press("Close sketch");
  await table.play(FULL_GAME.slice(8));
  await table.element.getByText(/Games won: South 1, East 0/).waitFor();
  await table.menu("Our games");
  assert.equal((await saveBackup(table)).games.length, 17);
});

test("a connection that closes without a word, and then fails to open once, is made again", async ({ site }) => {
  const table = await site.open("", { prepare: (context) => context.addInitScript(holdConnections) });
  await table.play(WIPE_OUT);
  await drained(table.page);
  await loseConnection(table, 1);
  await table.menu("Our games");
  assert.equal((await saveBackup(table)).games.length, 1);
});

test("a database out of reach is said to be so, gives no backup, and loses no move", async ({ site }) => {
  const table = await site.open("", { prepare: (context) => context.addInitScript(holdConnections) });
  await table.play("d3");
  await table.menu("Our games");
  await drained(table.page);
  await loseConnection(table, Number.POSITIVE_INFINITY);
  table.page.on("download", () => assert.fail("a backup was made without the database"));
  await table.press("Save a backup");
  await table.sheet.getByText("cannot be reached").first().waitFor();
  await table.closeSheets();
  await table.play("c3");
  await table.button("Reload").waitFor();
  await table.reload();
  assert.equal(await table.transcript(), "d3c3");
  await drained(table.page);
  assert.equal((await table.stored())["local:reminders"], undefined);
});

test("a database that is deleted while open gets a note, and the game that is still in memory", async ({ site }) => {
  const table = await site.open();
  await table.play("d3c3");
  await drained(table.page);
  await table.page.evaluate(() => void indexedDB.deleteDatabase("reversi"));
  await table.element.getByText("has erased").waitFor();
  await drained(table.page);
  assert.deepEqual((await shelvedIn(table.page))[0].game.moves, "d3c3");
});

test("the game plays where a BroadcastChannel cannot be made", async ({ site }) => {
  const table = await site.open("", { prepare: (context) => context.addInitScript(forbid, ["BroadcastChannel"]) });
  await table.play("d3");
  await table.reload();
  assert.equal(await table.transcript(), "d3");
});

test("the tally follows its games into the database and out of it", async ({ site }) => {
  const [model] = BACKUP_1.games;
  const game = { version: 1, rules: {}, moves: WIPE_OUT, info: { dark: "North", light: "South" } };
  const terms = { ...model.terms, computer: null };
  const games = [1, 2, 3, 4, 5].map((id) => ({ ...model, id, thread: id, game, terms, counts: true }));
  const table = await site.open();
  await table.menu("Our games");
  for (const outcome of ["5 games added", "5 games already"]) {
    await restore(table, { reversi_shelf: 1, games });
    await table.sheet.getByText(outcome).waitFor();
    await table.follow("Done");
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

test("without IndexedDB, games and the tally are kept in localStorage, under a notice", async ({ site }) => {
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

test("full storage is named, a refused change stays refused, and moves are stored once there is room", async ({
  site,
}) => {
  const table = await site.open("", { prepare: (context) => context.addInitScript(fillUp) });
  await table.play("d3c3c4");
  await table.element.getByText("storage is full").waitFor();
  await table.menu("This game", "Put aside");
  await table.says(/could not be saved/);
  await table.menu("Our games");
  await restore(table, BACKUP_1);
  await table.sheet.getByText("storage is full, so that was not saved").waitFor();
  assert.deepEqual(await storedIn(table.page), {});
  assert.equal((await saveBackup(table)).games[0].game.moves, "d3c3c4");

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
