import { gzipSync } from "node:zlib";

/** The first 20 moves of a game, as the first release linked them. */
const LINK = "1H07wzpKy88TMgCUdSaZz3Bi";

/** Each kind of first visit, and the gzipped bytes that it may take. */
export const FIRST_VISITS = [
  { name: "English", fragment: "", budget: 110_000 },
  { name: "Spanish", fragment: "#lang=es", budget: 110_000 },
  { name: "Japanese", fragment: "#lang=ja", budget: 110_000 },
  { name: "a link to a game", fragment: `#game=${LINK}`, budget: 110_000 },
];

/**
 * Every file that a first visit fetches up to the first move, with its gzipped size.
 * @param {import("playwright-core").Browser} browser
 * @param {string} url the site's
 * @param {string} fragment
 */
export async function measureFirstLoad(browser, url, fragment) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const page = await context.newPage();
  /** @type {Set<string>} */
  const requested = new Set();
  page.on("request", (request) => requested.add(request.url()));
  /** @param {number} moves */
  const reach = (moves) =>
    page.waitForFunction(`document.querySelector("reversi-table").transcript?.length === ${2 * moves}`);
  const [played, next] = fragment.includes(LINK) ? [20, "c2"] : [0, "d3"];

  await page.goto(url + fragment, { waitUntil: "networkidle" });
  const square = page.locator(`[data-square="${next}"][aria-label]`);
  await Promise.all([square.waitFor(), reach(played)]);
  const files = [...requested];
  await square.click();
  await reach(played + 1);
  await context.close();
  const sizes = await Promise.all(
    files.map(async (file) => {
      const body = await (await fetch(file)).arrayBuffer();
      return { name: file.slice(url.length) || "index.html", bytes: gzipSync(body).length };
    }),
  );
  return { files: sizes, total: sizes.reduce((sum, { bytes }) => sum + bytes, 0) };
}
