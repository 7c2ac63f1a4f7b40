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
const RUNS = 5;
const BACKUP = JSON.parse(readFileSync(join(ROOT, "tests/samples/version-1/backup.json"), "utf8"));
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
 * @param {Page} page
 * @param {string | RegExp} name
 */
const press = (page, name) => page.getByRole("button", { name }).last().dispatchEvent("click");

/**
 * All the games are one pair's, which is the worst case for the tally.
 * @param {Page} page with the shelf open
 * @param {string} file
 * @param {number} length
 */
async function fillShelf(page, file, length) {
  const games = Array.from({ length }, (_, id) => ({
    ...MODEL,
    id,
    thread: id,
    series: id,
    updated: MODEL.updated + id,
  }));
  writeFileSync(file, JSON.stringify({ reversi_shelf: 1, games }));
  const start = Date.now();
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByText(/games added/).waitFor({ timeout: 600_000 });
  console.log(`Restoring ${length} games took ${((Date.now() - start) / 1000).toFixed(1)} s`);
}

/**
 * Processor time of the whole browser, in milliseconds, until it has been quiet again.
 * @param {string} url
 * @param {string} profile
 * @param {number} length
 */
async function measureShelf(url, profile, length) {
  const context = await launch(profile);
  const [page, processes] = [await context.newPage(), await processesOf(context)];
  const spent = async () => 1000 * (await processes()).reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  /** @type {Record<string, number[]>} */
  const costs = { opening: [], tap: [], end: [], shelf: [] };
  async function whenQuiet() {
    for (let before = -Infinity, now = await spent(); ; now = await spent()) {
      if (now - before <= 10) return now;
      before = now;
      await page.waitForTimeout(400);
    }
  }
  /** @type {(name: string, deed: () => Promise<unknown>) => Promise<void>} */
  const measure = async (name, deed) => {
    const before = await whenQuiet();
    await deed();
    costs[name]?.push((await whenQuiet()) - before);
  };
  const openShelf = async () => {
    await press(page, /^Our games/);
    await page.getByRole("heading", { name: "Our games" }).waitFor();
  };

  await visit(page, url);
  await press(page, "More");
  await openShelf();
  await fillShelf(page, join(profile, "backup.json"), length);
  const link = JSON.parse(readFileSync(join(ROOT, "tests/samples/version-1/links.json"), "utf8"))[0].code;
  await visit(page, url);
  await page.evaluate(`${TABLE}.open_link("${link}")`);
  for (let run = 0; run < RUNS; run += 1) {
    await press(page, "Swap and play");
    await page.waitForFunction(`${TABLE}.transcript === ""`);
    await play(page, SQUARES.slice(0, -2));
    await measure("opening", () => visit(page, url));
    await measure("tap", () => play(page, SQUARES.slice(-2, -1)));
    await measure("end", () => play(page, SQUARES.slice(-1)));
    await press(page, "More");
    await measure("shelf", openShelf);
    await visit(page, url);
  }
  await context.close();
  return Object.fromEntries(Object.entries(costs).map(([name, times]) => [name, Math.round(median(times))]));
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
  await killInMidGame(server.url, join(folder, "killed"));
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  server.close();
}
