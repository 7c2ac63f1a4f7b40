// `test`, with the built site as a fixture. A device's defaults are in playwright.config.js.
import { test as base, expect } from "@playwright/test";
import { listen, staticFiles } from "../../scripts/serve.js";
import { DIST } from "../../scripts/setup/shell.js";
import { TablePage } from "./harness.js";

export { expect };

/** Too slow for `npm test`, as in `test(name, RELEASE_ONLY, body)`. `npm run test:release` runs it. */
export const RELEASE_ONLY = { tag: "@release" };

const isLoopback = ({ protocol, hostname }) => !protocol.startsWith("http") || /^(127\.|localhost$)/.test(hostname);

export const test = base.extend({
  siteUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from this pattern.
    async ({}, use) => {
      const server = await listen(staticFiles(DIST));
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],

  async site({ browser, siteUrl }, use) {
    const endings = [];
    const faults = [];
    const site = {
      browser,
      url: siteUrl,

      /** Runs this when the test is over. The last to be given runs first. */
      after: (ending) => void endings.unshift(ending),

      /** A device with storage of its own. The test fails on a page error or a request to another host. */
      async device(options) {
        const context = await browser.newContext(options);
        context.on("weberror", (error) => faults.push(error.error().stack));
        context.on("request", (request) => isLoopback(new URL(request.url())) || faults.push(request.url()));
        site.after(() => context.close());
        return context;
      },

      async tab(context, fragment = "") {
        const page = await context.newPage();
        await page.goto(siteUrl + fragment);
        return new TablePage(page).ready();
      },

      /** Opens the game on a fresh device. `prepare` gets the browser context first. */
      async open(fragment = "", { prepare, ...options } = {}) {
        const context = await site.device(options);
        await prepare?.(context);
        return site.tab(context, fragment);
      },
    };
    await use(site);
    for (const ending of endings) await ending();
    expect(faults, "page errors, and requests to other hosts").toEqual([]);
  },
});
