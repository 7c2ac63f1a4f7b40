import init, { perft } from "../../www/module/node.js";
import { listen, staticFiles } from "../serve.js";
import { launchChromium } from "../setup/browser.js";
import { DIST } from "../setup/shell.js";
import { FIRST_VISITS, measureFirstLoad } from "./first-load.js";

/** @import { Browser, Page } from "playwright-core" */

const CPU_SLOWDOWN = 4;
const POOR_LINK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const VISITS = 9;
const GAME =
  "f5f4e3d2e2f6d3c5d6c4e6c2f3f1c1d1e1b1c3b4b6g4b5a6a5a4a3a2g2f2b3f7c6h3g5h6d7g6g3a7h5c7c8e7f8e8d8g7h8h7g8b7h1h4h2g1b8b2a8a1";

/**
 * @param {number[]} values
 * @param {number} share
 */
const percentile = (values, share) => [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? 0;

/** @param {Browser} browser */
async function slowTablet(browser, slowdown = CPU_SLOWDOWN) {
  const viewport = { width: 768, height: 1024 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: 2, hasTouch: true, serviceWorkers: "block" });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  return { page, session };
}

/**
 * Milliseconds from the start of a first visit until `ready`.
 * @param {Browser} browser
 * @param {string} url
 */
async function timeToPlay(browser, url) {
  const { page, session } = await slowTablet(browser);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", POOR_LINK);
  await page.addInitScript(`window.playable = customElements.whenDefined("reversi-table")
    .then(() => document.querySelector("reversi-table").ready).then(() => performance.now())`);
  await page.goto(url, { waitUntil: "commit" });
  const time = Number(await page.evaluate("window.playable"));
  await page.close();
  return time;
}

// `script` is the tap's own handler. `work` adds the next frame's script, style, layout and paint.
// `wait` is the whole time from the release to the end of that frame.
const TAP_PROBE = `window.taps = [];
  let released;
  addEventListener("pointerup", () => { released = performance.now(); }, true);
  addEventListener("pointerup", () => {
    const handling = performance.now() - released;
    let began;
    requestAnimationFrame(() => {
      began = window.frameBegan;
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        const now = performance.now();
        taps.push({ script: handling, work: handling + now - began, wait: now - released });
      };
      port2.postMessage(0);
    });
  });
  addEventListener("pointerup", () => requestAnimationFrame(() => { window.frameBegan = performance.now(); }), true);
  const request = requestAnimationFrame;
  window.framesAsked = 0;
  window.requestAnimationFrame = (draw) => { framesAsked += 1; return request(draw); };`;

/**
 * @param {Page} page
 * @returns {Promise<{ script: number, work: number, wait: number }[]>}
 */
async function tapThroughGame(page) {
  for (const square of GAME.match(/../g) ?? []) {
    const box = await page.locator(`[data-square="${square}"]`).boundingBox();
    if (box) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await page.waitForTimeout(700);
  }
  if ((await page.evaluate('document.querySelector("reversi-table").transcript')) !== GAME) {
    throw new Error("The taps did not play the game.");
  }
  return page.evaluate("taps");
}

/**
 * @param {Browser} browser
 * @param {string} url
 * @param {number} slowdown
 */
async function timeTaps(browser, url, slowdown) {
  const { page } = await slowTablet(browser, slowdown);
  await page.addInitScript(TAP_PROBE);
  await page.goto(url);
  const taps = await tapThroughGame(page);
  for (const kind of /** @type {const} */ (["script", "work", "wait"])) {
    const times = taps.map((tap) => tap[kind]);
    const [p50, p95] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(1));
    console.log(`Tap to first changed frame, slowed ${slowdown} times, ${kind}: median ${p50} ms, p95 ${p95} ms`);
  }
  const before = Number(await page.evaluate("framesAsked"));
  await page.waitForTimeout(5000);
  console.log(`Frames drawn in 5 idle seconds: ${Number(await page.evaluate("framesAsked")) - before}`);
  await page.close();
}

export default async function benchPage() {
  const server = await listen(staticFiles(DIST));
  const browser = await launchChromium();

  for (const { name, fragment, budget } of FIRST_VISITS) {
    const { files, total } = await measureFirstLoad(browser, server.url, fragment);
    console.table(files);
    console.log(`Until the first move, ${name}: ${(total / 1000).toFixed(1)} kB gzipped, of ${budget / 1000} allowed`);
  }

  /** @type {number[]} */
  const visits = [];
  for (let visit = 0; visit < VISITS; visit += 1) visits.push(await timeToPlay(browser, server.url));
  const [fastest, median, slowest] = [0.01, 0.5, 1].map((share) => Math.round(percentile(visits, share)));
  console.log(`Playable after ${median} ms (median of ${VISITS}; ${fastest} to ${slowest})`);

  for (const slowdown of [CPU_SLOWDOWN, 1]) await timeTaps(browser, server.url, slowdown);
  await browser.close();
  server.close();

  await init();
  const start = process.cpuUsage();
  const leaves = perft(11);
  console.log(`Perft 11 in wasm: ${leaves} leaves in ${(process.cpuUsage(start).user / 1e6).toFixed(2)} CPU seconds`);
}
