// What ticking someone in and entering a result cost, each with its redraw, in a young club and in an old one.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { listen, staticFiles } from "../serve.js";
import { chromiumOptions } from "../setup/browser.js";
import { DIST } from "../setup/shell.js";

const AGES = [30, 300];
const [MEMBERS, ROUNDS] = [20, 3];
const [RUNS, DEEDS_IN_A_RUN] = [5, 20];
const WEEK = 7 * 24 * 60 * 60 * 1000;

/** A backup of the earliest form that has a club, in which everyone came each week. @param {number} evenings */
function backupOf(evenings) {
  /** @type {object[]} */
  const entries = [];
  /** @type {(key: string, value: object) => unknown} */
  const add = (key, value) => entries.push({ key: `reversi:${key}`, written: 1, value: { version: 1, ...value } });
  const ids = Array.from({ length: MEMBERS }, (_, number) => `${1000 + number}`);
  const help = { marks: true, preview: false, flip_myself: false };
  for (const id of ids)
    add(`people:${id}`, { id, name: `Member ${id}`, sign: "M", color: 0, help, hidden: false, seated: 0 });
  for (let evening = 1; evening <= evenings; evening += 1) {
    const paired = Date.now() - evening * WEEK;
    const day = new Date(paired).toISOString().slice(0, 10);
    for (const person of ids) add(`club-visits:${person}/${day}`, { person, day, here: true, at: paired });
    for (let table = 0; table < (ROUNDS * MEMBERS) / 2; table += 1) {
      const [id, round, number] = [`${day}.${table}`, 1 + Math.floor((2 * table) / MEMBERS), table % (MEMBERS / 2)];
      const seats = { dark: ids[2 * number], light: ids[(2 * (number + round + evening) + 1) % MEMBERS] };
      const fixed = { merged_into: {}, takes_head_start: false, removed: false, result: { outcome: "dark" } };
      add(`club-tables:${id}`, { id, paired, round, number: number + 1, seats, ...fixed });
    }
  }
  return JSON.stringify({ reversi_shelf: 1, games: [], entries });
}

/**
 * Runs in the page: presses each control, and waits until what follows it has been drawn. Playwright's own locators
 * would add their cost.
 * @param {[press: string, place: number, awaited: string][]} steps
 */
async function pressAll(steps) {
  const root = /** @type {ShadowRoot} */ (document.querySelector("reversi-table")?.shadowRoot);
  for (const [control, place, awaited] of steps) {
    /** @type {HTMLElement} */ (root.querySelectorAll(control)[place]).click();
    do await new Promise((done) => setTimeout(done, 40));
    while (!root.querySelector(awaited) || root.querySelector("[data-busy]"));
  }
}

/** @type {(url: string, profile: string, evenings: number) => Promise<Record<"tick" | "result", number>>} */
async function measure(url, profile, evenings) {
  const options = { ...(await chromiumOptions()), viewport: { width: 768, height: 1024 } };
  const context = await chromium.launchPersistentContext(profile, {
    ...options,
    serviceWorkers: "block",
    reducedMotion: "reduce",
  });
  context.setDefaultTimeout(600_000);
  const page = await context.newPage();
  const session = await /** @type {import("playwright-core").Browser} */ (context.browser()).newBrowserCDPSession();
  const spent = async () =>
    1000 * (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const press = (/** @type {string | RegExp} */ name) => page.getByRole("button", { name, exact: true }).last().click();

  /** The median of the runs, for one deed. @param {(deed: number) => Parameters<typeof pressAll>[0]} stepsOf */
  async function cost(stepsOf) {
    const runs = [];
    while (runs.length < RUNS) {
      await page.waitForTimeout(1000);
      const before = await spent();
      const deeds = Array.from({ length: DEEDS_IN_A_RUN }, (_, deed) => stepsOf(runs.length * DEEDS_IN_A_RUN + deed));
      await page.evaluate(pressAll, deeds.flat());
      runs.push(((await spent()) - before) / DEEDS_IN_A_RUN);
    }
    return runs.sort((one, other) => one - other)[RUNS >> 1] ?? 0;
  }

  await page.goto(url);
  await press("More");
  await press("Our games");
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(backupOf(evenings)) };
  await page.locator("input[type=file]").first().setInputFiles(file);
  await page.getByRole("dialog").getByText("Club hour").waitFor();
  await page.goto(url);
  await press("More");
  await press("Club hour");
  await page.locator(".attendance .tile").first().waitFor();
  // An odd number of runs leaves everyone ticked in.
  const tick = await cost((deed) => [[".attendance .tile", deed % MEMBERS, ".attendance"]]);
  await press("Pair round 1");
  await page.locator(".club-table").first().waitFor();
  const result = await cost((deed) => [
    [".club-table", deed % (MEMBERS / 2), ".outcomes"],
    [".outcomes .tile", Math.floor(deed / (MEMBERS / 2)) % 2, ".club-table"],
  ]);
  await context.close();
  return { tick, result };
}

export async function benchClubAge() {
  const server = await listen(staticFiles(DIST));
  const costs = [];
  for (const evenings of AGES) {
    const profile = mkdtempSync(join(tmpdir(), "reversi-club-"));
    costs.push(await measure(server.url, profile, evenings).finally(() => rmSync(profile, { recursive: true })));
  }
  server.close();
  for (const [deed, name] of /** @type {const} */ ([
    ["tick", "Ticking someone in"],
    ["result", "Entering a result"],
  ])) {
    const [young = 0, old = 0] = costs.map((cost) => cost[deed]);
    const figures = `${young.toFixed(0)} ms of CPU after ${AGES[0]} evenings, ${old.toFixed(0)} ms after ${AGES[1]}`;
    console.log(`${name}: ${figures}, ${(old / young).toFixed(2)} times`);
  }
}
