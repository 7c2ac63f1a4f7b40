import { listen, siteWithRelay } from "../serve.js";
import { launchChromium } from "../setup/browser.js";
import { DIST } from "../setup/shell.js";

/** @import { Page } from "playwright-core" */

const GAME =
  "f5f6e6f4g6d6g4f7e8h6h5f8h7h3g8c6c7c4c5c3d3g5b4b8c2b6c8d8a6b5a4a5e7d7b7a3b3a7h4h2g7f3f2f1e3a8g3h8e1a2g1c1d2b2b1g2d1a1e2h1";
const TABLE = `document.querySelector("reversi-table")`;
/** Long enough for the discs to have turned, as they have before a person answers. */
const BETWEEN_MOVES_MS = 700;

/** @type {(times: number[], share: number) => number} */
const quantile = (times, share) => [...times].sort((one, other) => one - other)[Math.floor(share * times.length)] ?? 0;

/**
 * Milliseconds from `send` in one page to the time that `arrival` gives in the other. Both read one clock.
 * @type {(from: Page, send: string, to: Page, arrival: string) => Promise<number>}
 */
async function timed(from, send, to, arrival) {
  await to.evaluate(`void (window.arrival = new Promise((done) => ${arrival}).then(() => Date.now()))`);
  const sent = await from.evaluate(`{ const now = Date.now(); ${send}; now }`);
  return Number(await to.evaluate("arrival")) - Number(sent);
}

/** A whole game between two browsers through the built-in relay, beside bare messages of the same size. */
export default async function benchRelay() {
  const [server, browser] = await Promise.all([listen(siteWithRelay(DIST)), launchChromium()]);
  /** @param {string} address */
  async function open(address) {
    const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
    const device = { page, requests: 0 };
    page.on("request", (request) => request.url().includes("/relay/reversi-") && device.requests++);
    await page.goto(address);
    await page.evaluate(`customElements.whenDefined("reversi-table").then(() => ${TABLE}.ready)`);
    return device;
  }
  try {
    const dark = await open(server.url);
    const light = await open(String(await dark.page.evaluate(`${TABLE}.invite("light")`)));
    await light.page.getByRole("button", { name: "Join" }).click();
    await dark.page.locator(".seat.light", { hasText: "Here" }).waitFor();
    await light.page.evaluate(`new Promise((open) => (window.bare = new EventSource("relay/bare/sse")).onopen = open)`);

    const [moves, bare] = /** @type {[number[], number[]]} */ ([[], []]);
    for (const square of GAME.match(/../g) ?? []) {
      await dark.page.waitForTimeout(BETWEEN_MOVES_MS);
      const post = `fetch("relay/bare", { method: "POST", body: "0".repeat(1104) })`;
      bare.push(await timed(dark.page, post, light.page, "bare.onmessage = done"));
      const isDarks = (await dark.page.locator(".seat.dark[data-turn]").count()) > 0;
      const [from, to] = isDarks ? [dark, light] : [light, dark];
      const tap = `${TABLE}.shadowRoot.querySelector('[data-square="${square}"]').click()`;
      const shown = `addEventListener("reversi-move", () => requestAnimationFrame(done), { once: true })`;
      moves.push(await timed(from.page, tap, to.page, shown));
    }
    const row = (/** @type {number[]} */ times) => ({
      "median ms": quantile(times, 0.5),
      "90% ms": quantile(times, 0.9),
    });
    console.log("\nFrom one device to the other (a move may take 100 ms more than a bare message)");
    console.table({ "a bare message": row(bare), "a tap, to the frame that shows it": row(moves) });
    console.log(`Requests to the relay (at most 45): ${dark.requests} and ${light.requests}`);
  } finally {
    await browser.close();
    server.close();
  }
}
