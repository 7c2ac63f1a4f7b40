import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { DIST } from "../../scripts/build/site.js";
import { listen, staticFiles } from "../../scripts/serve.js";
import { findProgram } from "../../scripts/setup/shell.js";
import { FULL_GAME, squaresOf } from "../browser/harness.js";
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

for (const [name, [command, capabilities]] of Object.entries(BROWSERS)) {
  test(`a whole game in ${name}, with a reload and a new game after it`, async (t) => {
    const server = await listen(staticFiles(DIST));
    t.after(server.close);
    const browser = await startSession(t, command, capabilities);
    const click = async (selector, text) => browser.click(await browser.run(find, selector, text ?? ""));
    const transcript = () => browser.run(() => document.querySelector("reversi-table").transcript);

    await browser.visit(server.url);
    for (const [move, square] of squaresOf(FULL_GAME).entries()) {
      if (move === 30) await browser.reload();
      await click(`[data-square="${square}"]`);
    }
    await browser.run(find, '[role="status"]', "Dark wins, 57 to 7");
    assert.equal(await transcript(), FULL_GAME);
    if (process.env.SCREENSHOTS) writeFileSync(`${process.env.SCREENSHOTS}/${name}.png`, await browser.screenshot());

    await click(".actions button", "More");
    await click(".sheet button", "New game");
    await click(".sheet button", "Start the game");
    assert.equal(await transcript(), "");
  });
}
