// What a long shelf costs, and what a killed browser keeps.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { listen, staticFiles } from "../serve.js";
import { chromiumOptions } from "../setup/browser.js";
import { DIST, ROOT } from "../setup/shell.js";

/** @import { BrowserContext, Page } from "playwright-core" */

const SHELVES = [100, 50_000];
/** Nearly all that its `localStorage` could hold. */
const VERSION_1_GAMES = 6000;
const RUNS = 5;
const BACKUP = JSON.parse(readFileSync(join(ROOT, "tests/samples/version-1/backup.json"), "utf8"));
const LINK = JSON.parse(readFileSync(join(ROOT, "tests/samples/version-1/links.json"), "utf8"))[0].code;
/** A whole game between two named people. */
const MODEL = BACKUP.games.find((/** @type {any} */ { game }) => game.moves.length === 120);
/** @type {string[]} */
const SQUARES = MODEL.game.moves.match(/../g);
const TABLE = 'document.querySelector("reversi-table")';

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1] ?? 0;

/** @param {string} profile */
const launch = async (profile) =>
  chromium.launchPersistentContext(profile, {
    ...(await chromiumOptions()),
    viewport: { width: 768, height: 1024 },
    serviceWorkers: "block",
    reducedMotion: "reduce",
  });

/**
 * Gives a function that lists the browser's processes, the one that holds the database among them.
 * @param {BrowserContext} context
 */
async function processesOf(context) {
  const session = await /** @type {import("playwright-core").Browser} */ (context.browser()).newBrowserCDPSession();
  return async () => (await session.send("SystemInfo.getProcessInfo")).processInfo;
}

/**
 * @param {Page} page
 * @param {string} url
 */
async function visit(page, url) {
  await page.goto(url);
  await page.evaluate(`customElements.whenDefined("reversi-table").then(() => ${TABLE}.ready)`);
}

/**
 * @param {Page} page
 * @param {string[]} squares
 */
const play = (page, squares) =>
  page.evaluate(
    `${JSON.stringify(squares)}.forEach((name) => ${TABLE}.shadowRoot.querySelector(\`[data-square=\${name}]\`).click())`,
  );

/**
 * Waits for something in the board. Playwright's own locators would add their cost to the page's.
 * @param {Page} page
 * @param {string} finder code that looks for it in `root`
 */
const until = (page, finder, clicks = false) =>
  page.evaluate(`(async (root) => {
    while (!${finder}) await new Promise((done) => setTimeout(done, 50));
    if (${clicks}) ${finder}.click();
  })(${TABLE}.shadowRoot)`);

/**
 * @param {Page} page
 * @param {string} name how the button's text starts
 */
const press = (page, name) =>
  until(page, `[...root.querySelectorAll("button")].findLast((each) => each.textContent.startsWith("${name}"))`, true);

/**
 * All the games are one pair's, which is the worst case for the tally.
 * @param {number} length
 */
const gamesOfOnePair = (length) =>
  Array.from({ length }, (_, id) => ({ ...MODEL, id, thread: id, series: id, updated: MODEL.updated + id }));

/**
 * A browser, and a way to take the processor time of all its processes until it has been quiet again.
 * @param {string} profile
 */
async function meteredBrowser(profile) {
  const context = await launch(profile);
  context.setDefaultTimeout(600_000);
  const [page, processes] = [await context.newPage(), await processesOf(context)];
  const spent = async () => 1000 * (await processes()).reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  async function whenQuiet() {
    for (let before = -Infinity, now = await spent(); ; now = await spent()) {
      if (now - before <= 10) return now;
      before = now;
      await page.waitForTimeout(400);
    }
  }
  /** @param {() => Promise<unknown>} deed */
  async function cost(deed) {
    const before = await whenQuiet();
    await deed();
    return Math.round((await whenQuiet()) - before);
  }
  return { context, page, cost };
}

/**
 * @param {string} url
 * @param {string} profile
 * @param {number} length
 */
async function measureShelf(url, profile, length) {
  const { context, page, cost } = await meteredBrowser(profile);
  const openShelf = async () => {
    await press(page, "Our games");
    await until(page, 'root.querySelector("[data-sheet=shelf]")');
  };

  await visit(page, url);
  await press(page, "More");
  await openShelf();
  const file = join(profile, "backup.json");
  writeFileSync(file, JSON.stringify({ reversi_shelf: 1, games: gamesOfOnePair(length) }));
  const restore = await cost(async () => {
    await page.locator("input[type=file]").setInputFiles(file);
    await until(page, 'root.querySelector(".sheet").textContent.includes("games added")');
  });
  await visit(page, url);
  await page.evaluate(`${TABLE}.open_link("${LINK}")`);

  const session = await context.newCDPSession(page);
  await session.send("Performance.enable");
  const mainThreadMs = async () =>
    1000 *
    ((await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")?.value ??
      Number.NaN);
  /** @type {Record<"opening" | "tap" | "end" | "shelf" | "shelf, main thread", number[]>} */
  const costs = { opening: [], tap: [], end: [], shelf: [], "shelf, main thread": [] };
  for (let run = 0; run < RUNS; run += 1) {
    await press(page, "Swap and play");
    await page.waitForFunction(`${TABLE}.transcript === ""`);
    await play(page, SQUARES.slice(0, -2));
    costs.opening.push(await cost(() => visit(page, url)));
    costs.tap.push(await cost(() => play(page, SQUARES.slice(-2, -1))));
    costs.end.push(await cost(() => play(page, SQUARES.slice(-1))));
    await press(page, "More");
    await until(page, 'root.querySelector("[data-sheet=more]")');
    const before = await mainThreadMs();
    costs.shelf.push(await cost(openShelf));
    costs["shelf, main thread"].push(Math.round((await mainThreadMs()) - before));
    await page.keyboard.press("Escape");
    await page.keyboard.press("Escape");
  }
  console.log(`Beside ${length} games: ${await page.locator(".result p").textContent()}`);
  await context.close();
  return { ...Object.fromEntries(Object.entries(costs).map(([name, times]) => [name, median(times)])), restore };
}

/**
 * @param {string} url
 * @param {string} profile
 */
async function measureMigration(url, profile) {
  const { context, page, cost } = await meteredBrowser(profile);
  await page.goto(`${url}embed.js`);
  const entries = gamesOfOnePair(VERSION_1_GAMES).map((game) => [`reversi:game:${game.id}`, JSON.stringify(game)]);
  await page.evaluate((values) => void Object.assign(localStorage, values), Object.fromEntries(entries));
  console.log(`The first visit with ${VERSION_1_GAMES} of version 1's games: ${await cost(() => visit(page, url))} ms`);
  await context.close();
}

/**
 * @param {string} url
 * @param {string} profile
 */
async function killInMidGame(url, profile) {
  const context = await launch(profile);
  const [page, processes] = [await context.newPage(), await processesOf(context)];
  await visit(page, url);
  const running = await processes();
  const squares = SQUARES.slice(0, 22);
  for (const square of squares) {
    await page.waitForTimeout(2500);
    await play(page, [square]);
  }
  await page.waitForTimeout(1000);
  const closed = context.waitForEvent("close");
  process.kill(running.find(({ type }) => type === "browser")?.id ?? Number.NaN, "SIGKILL");
  await closed;

  const again = await launch(profile);
  const next = await again.newPage();
  await visit(next, url);
  const kept = Number(await next.evaluate(`${TABLE}.transcript.length / 2`));
  console.log(`Killed a second after 55 s of play: ${kept} of ${squares.length} moves came back`);
  await again.close();
}

export default async function benchStorage() {
  const server = await listen(staticFiles(DIST));
  const folder = mkdtempSync(join(tmpdir(), "reversi-bench-"));
  /** @type {Record<string, Record<string, number>>} */
  const rows = {};
  for (const length of SHELVES)
    rows[`${length} games`] = await measureShelf(server.url, join(folder, `${length}`), length);
  console.log(`Processor milliseconds in all of the browser's processes, median of ${RUNS}:`);
  console.table(rows);
  await measureMigration(server.url, join(folder, "migrated"));
  await killInMidGame(server.url, join(folder, "killed"));
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  server.close();
}
