import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { listen, staticFiles } from "../../scripts/serve.js";
import { DIST, findProgram } from "../../scripts/setup/shell.js";
import { FULL_GAME, squaresOf } from "../browser/harness.js";
import { startHost } from "../browser/hosts.js";
import { startSession } from "./webdriver.js";

const BROWSERS = {
  WebKit: [(port) => ["xvfb-run", "-a", "-s", "-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${port}`], {}],
  Firefox: [
    (port) => ["geckodriver", `--port=${port}`, "--websocket-port=0"],
    { "moz:firefoxOptions": { binary: findProgram("firefox-esr", "firefox"), args: ["-headless"] } },
  ],
};

/** Runs in the page: waits for a node of the table, with this text if one is given. */
async function find(selector, text = "") {
  for (;;) {
    const nodes = document.querySelector("reversi-table").shadowRoot?.querySelectorAll(selector) ?? [];
    const node = [...nodes].find((each) => each.textContent.includes(text));
    if (node) return node;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

/** Goes from "More" through the sheets' buttons. These clicks are a screen reader's, which are never held back. */
async function follow(browser, ...labels) {
  for (const label of ["More", ...labels]) {
    const button = await browser.run(find, label === "More" ? ".actions button" : ".sheet button", label);
    await browser.run((node) => node.click(), button);
  }
}

for (const [name, [command, capabilities]] of Object.entries(BROWSERS)) {
  test(`a whole game in ${name}, with a reload and a new game after it`, async (t) => {
    // Without the worker, every request for the wasm is the page's own.
    const server = await startHost(t, { refuses: (path) => path.endsWith("/sw.js") });
    const browser = await startSession(t, command, capabilities);
    const click = async (selector, text) => browser.click(await browser.run(find, selector, text ?? ""));
    const transcript = () => browser.run(() => document.querySelector("reversi-table").transcript);

    await browser.visit(server.url);
    await browser.run(find, '[data-square="d3"]');
    assert.equal(server.asked.filter((path) => path.includes("table_bg")).length, 1, "the preloaded wasm is used");
    for (const [move, square] of squaresOf(FULL_GAME).entries()) {
      if (move === 30) await browser.reload();
      await click(`[data-square="${square}"]`);
    }
    await browser.run(find, '[role="status"]', "Dark wins, 57 to 7");
    assert.equal(await transcript(), FULL_GAME);
    if (process.env.SCREENSHOTS) writeFileSync(`${process.env.SCREENSHOTS}/${name}.png`, await browser.screenshot());

    await click(".actions button", "Swap and play");
    await browser.run(find, '[data-square="d3"][aria-label*="flips"]');
    assert.equal(await transcript(), "");
  });

  test(`${name} plays with the server gone, and opens that game's link in the single file`, async (t) => {
    const server = await listen(staticFiles(DIST));
    t.after(server.close);
    const browser = await startSession(t, command, capabilities);
    const click = async (selector, text) => browser.click(await browser.run(find, selector, text ?? ""));

    await browser.visit(`${server.url}#opponent=1`);
    await follow(browser, "Settings", "Check this device", "Run the check");
    for (const name of ["The rules", "The computer player", "Saving games", "Playing offline"]) {
      assert.match(
        await browser.run((row) => row.textContent, await browser.run(find, ".sheet .item", `${name}: `)),
        /: works/,
      );
    }
    server.close();
    // Not a reload: in Firefox, the driver's goes past the service worker.
    await browser.visit("about:blank");
    await browser.visit(`${server.url}#opponent=1`);
    await click('[data-square="d3"]');
    await browser.run(find, '[role="status"]', "Newcomer played");
    await follow(browser, "Share");
    const link = await browser.run((field) => field.value, await browser.run(find, ".sheet [readonly]"));

    await browser.visit(pathToFileURL(join(DIST, "reversi-offline.html")) + new URL(link).hash);
    await browser.run(find, '[role="status"]', "Newcomer played");
    await click('[aria-label*="flips"]');
    await browser.run(async () => {
      const table = document.querySelector("reversi-table");
      while (table.transcript.length < 8) await new Promise((resolve) => setTimeout(resolve, 50));
    });
    assert.match(await browser.run(() => document.querySelector("reversi-table").transcript), /^d3(..){3}$/);
  });
}
