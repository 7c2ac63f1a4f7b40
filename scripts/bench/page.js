import init, { perft } from "../../www/module/node.js";
import { listen, staticFiles } from "../serve.js";
import { launchChromium } from "../setup/browser.js";
import { DIST } from "../setup/shell.js";
import { FIRST_VISITS, measureFirstLoad } from "./first-load.js";
import { measureMoves, TABLET } from "./move-cost.js";

/** @import { Browser, BrowserContext } from "playwright-core" */

const CPU_SLOWDOWN = 4;
const POOR_LINK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const VISITS = 9;

/**
 * @param {number[]} values
 * @param {number} share
 */
const percentile = (values, share) => [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? 0;

/**
 * Milliseconds from the start of a visit until `ready`, on the poor link and the slow processor.
 * @param {BrowserContext} tablet
 * @param {string} url
 */
async function timeToPlay(tablet, url) {
  const page = await tablet.newPage();
  const session = await tablet.newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", POOR_LINK);
  await page.addInitScript(`window.playable = customElements.whenDefined("reversi-table")
    .then(() => document.querySelector("reversi-table").ready).then(() => performance.now())`);
  await page.goto(url, { waitUntil: "commit" });
  const time = Number(await page.evaluate("window.playable"));
  await page.close();
  return time;
}

/**
 * @param {string} kind
 * @param {() => Promise<number>} visit
 */
async function timeVisits(kind, visit) {
  /** @type {number[]} */
  const times = [];
  while (times.length < VISITS) times.push(await visit());
  const [fastest, median, slowest] = [0.01, 0.5, 1].map((share) => Math.round(percentile(times, share)));
  console.log(`Playable on a ${kind} visit after ${median} ms (median of ${VISITS}; ${fastest} to ${slowest})`);
}

/**
 * @param {Browser} browser
 * @param {string} url
 */
async function timeFirstAndReturnVisits(browser, url) {
  await timeVisits("first", async () => {
    const tablet = await browser.newContext({ ...TABLET, serviceWorkers: "block" });
    return timeToPlay(tablet, url).finally(() => tablet.close());
  });
  const tablet = await browser.newContext(TABLET);
  const page = await tablet.newPage();
  await page.goto(url);
  await page.waitForFunction("navigator.serviceWorker.controller");
  await page.close();
  await timeVisits("return", () => timeToPlay(tablet, url));
  await tablet.close();
}

/**
 * @param {Browser} browser
 * @param {string} url
 */
async function compareMoves(browser, url) {
  const { ours, theirs } = await measureMoves(browser, url);
  /** @type {Record<string, (costs: number[]) => number>} */
  const summaries = {
    median: (costs) => percentile(costs, 0.5),
    mean: (costs) => costs.reduce((sum, cost) => sum + cost) / costs.length,
  };
  for (const [name, of] of Object.entries(summaries)) {
    const figures = `${of(ours).toFixed(1)} ms against chessground's ${of(theirs).toFixed(1)} ms`;
    console.log(`A move, ${name} of ${ours.length}: ${figures}, ${(of(ours) / of(theirs)).toFixed(2)} times`);
  }
}

export default async function benchPage() {
  const server = await listen(staticFiles(DIST));
  const browser = await launchChromium();

  for (const { name, fragment } of FIRST_VISITS) {
    const { files, total } = await measureFirstLoad(browser, server.url, fragment);
    console.table(files);
    console.log(`Until the first move, ${name}: ${(total / 1000).toFixed(1)} kB gzipped`);
  }

  await timeFirstAndReturnVisits(browser, server.url);
  await compareMoves(browser, server.url);
  await browser.close();
  server.close();

  await init();
  const start = process.cpuUsage();
  const leaves = perft(11);
  console.log(`Perft 11 in wasm: ${leaves} leaves in ${(process.cpuUsage(start).user / 1e6).toFixed(2)} CPU seconds`);
}
