import { gzipSync } from "node:zlib";

/** The first 20 moves of a game, as the first release linked them. */
const LINK = "1H07wzpKy88TMgCUdSaZz3Bi";

/** In gzipped bytes. It is a little over what a first visit takes, so that growth gets noticed. */
export const FIRST_LOAD_LIMIT = 168_000;

export const FIRST_VISITS = [
  { name: "English", fragment: "" },
  { name: "Spanish", fragment: "#lang=es" },
  { name: "Japanese", fragment: "#lang=ja" },
  { name: "a link to a game", fragment: `#game=${LINK}` },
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
