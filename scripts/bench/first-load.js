import { gzipSync } from "node:zlib";

export const FIRST_LOAD_BUDGET = 120_000;

/**
 * Every file that a first visit fetches up to the first move, with its gzipped size.
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 */
export async function measureFirstLoad(browser, url) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const page = await context.newPage();
  /** @type {Set<string>} */
  const requested = new Set();
  page.on("request", (request) => requested.add(request.url()));
  await page.goto(url, { waitUntil: "networkidle" });
  const square = page.getByRole("button", { name: "D3, empty" });
  await square.waitFor();
  const files = [...requested];
  await square.click();
  await page.getByRole("button", { name: "D3, dark" }).waitFor();
  await context.close();
  return Promise.all(
    files.map(async (file) => {
      const body = await (await fetch(file)).arrayBuffer();
      return { name: file.slice(url.length) || "index.html", bytes: gzipSync(body).length };
    }),
  );
}
