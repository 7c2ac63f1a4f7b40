import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { MODULES } from "../../scripts/build/wasm.js";
import { DIST, ROOT } from "../../scripts/setup/shell.js";
import { useSite } from "./harness.js";
import { movesReach, openTable, sharedLink, startHost, visit } from "./hosts.js";

const site = useSite();
const project = mkdtempSync(join(tmpdir(), "reversi-release-"));
const NEXT = join(project, "dist");

// A real second release, in which every wasm file differs by an empty custom section.
before(() => {
  const unused = ["dist", "docs", "fuzz", "node_modules", "target"];
  for (const name of readdirSync(ROOT).filter((each) => !each.startsWith(".") && !unused.includes(each))) {
    cpSync(join(ROOT, name), join(project, name), { recursive: true });
  }
  symlinkSync(join(ROOT, "node_modules"), join(project, "node_modules"), "junction");
  for (const { name } of MODULES) {
    appendFileSync(join(project, "generated", name, `${name}_bg.wasm`), Uint8Array.of(0, 2, 1, 120));
  }
  const build = 'import("./scripts/build/site.js").then((site) => site.buildSite())';
  execFileSync(process.execPath, ["-e", build], { cwd: project });
});
after(() => rmSync(project, { recursive: true }));

const releaseIn = (folder) => /release" content="(\w+)"/.exec(readFileSync(join(folder, "index.html"), "utf8"))[1];
const releaseOf = ({ page }) => page.locator("meta[name=reversi-release]").getAttribute("content");
const cacheNames = ({ page }) => page.evaluate(() => caches.keys());

async function until(holds) {
  for (let tries = 0; !(await holds().catch(() => false)); tries += 1) {
    assert.ok(tries < 300, `never true: ${holds}`);
    await pause(100);
  }
}

async function visitOnce(t, fragment = "") {
  const host = await startHost(t);
  const context = await site.device(t);
  const table = await openTable(context, host.url + fragment);
  await table.page.waitForFunction(() => navigator.serviceWorker.controller);
  return { host, context, table };
}

/** Has the browser look for a new release, and gives the state that its worker ends up in. */
const update = ({ page }) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });

async function storeEngine(table) {
  await table.menu("Settings", "Play offline");
  await table.press("Store them too");
  await table.sheet.getByText("are stored too").waitFor();
  await table.assertAccessible();
  await table.closeSheets();
}

test("after one visit it all works with the server gone, and the engine was never fetched", async (t) => {
  const { host, context, table } = await visitOnce(t);
  const chromium = await context.newCDPSession(table.page);
  assert.deepEqual((await chromium.send("Page.getAppManifest")).errors, []);
  const { installabilityErrors } = await chromium.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await table.play("d3");
  host.close();
  assert.deepEqual(
    host.asked.filter((path) => path.includes("engine_bg")),
    [],
  );

  const again = await openTable(context, `${host.url}index.html?from=newsletter`);
  await again.play("c3");
  assert.ok((await sharedLink(again)).startsWith(`${host.url}index.html#game=`));
  await again.menu("Settings", "Play offline");
  await again.sheet.getByText("The game is stored on this device").waitFor();
  await again.press("Store them too");
  await again.sheet.getByText("could not be downloaded").waitFor();
});

test("the engine is stored on first use, even one that comes before the worker", async (t) => {
  const { host, table } = await visitOnce(t, "#opponent=1&opponent-side=dark");
  await movesReach(table, 1);
  await until(() => table.page.evaluate(async () => Boolean(await caches.match("engine-wanted"))));
  host.close();
  await table.reload();
  await table.element
    .getByRole("button", { name: /empty, flips/ })
    .first()
    .click();
  await movesReach(table, 3);
});

test("installing the app stores the engine", async (t) => {
  const { host, table } = await visitOnce(t);
  await until(async () => {
    await table.page.evaluate(() => dispatchEvent(new Event("appinstalled")));
    return host.asked.some((path) => path.includes("engine_bg"));
  });
});

test("a release that arrives in mid-game waits, takes over between games, and mixes with no other", async (t) => {
  const { host, context, table } = await visitOnce(t);
  await storeEngine(table);
  const otherTab = await openTable(context, `${host.url}#rules=classic`);
  await otherTab.play("d4");
  await table.play("d3c3");
  const fetched = [];
  otherTab.page.on("request", (request) => fetched.push(/assets\/(.+)/.exec(request.url())?.[1]));

  host.folder = NEXT;
  assert.equal(await update(table), "installed");
  host.close();
  await table.play("b3");
  await table.reload();
  assert.deepEqual([await table.transcript(), await releaseOf(table)], ["d3c3b3", releaseIn(DIST)]);

  await table.newGame();
  await until(async () => (await releaseOf(table)) === releaseIn(NEXT));
  await table.ready();
  assert.ok(Object.values(await table.stored()).some((text) => text.includes('"moves":"d3c3b3"')));

  // The tab that is still in mid-game goes on with its own release's files.
  await sharedLink(otherTab);
  assert.deepEqual([await otherTab.transcript(), await releaseOf(otherTab)], ["d4", releaseIn(DIST)]);
  const own = readdirSync(join(DIST, "assets"));
  assert.ok(fetched.some((name) => name?.endsWith(".wasm")));
  assert.deepEqual(
    fetched.filter((name) => name && !own.includes(name)),
    [],
  );

  await otherTab.page.close();
  await table.reload();
  await until(async () => (await cacheNames(table)).length === 1);
  await table.menu("Settings", "Play offline");
  await table.sheet.getByText("are stored too").waitFor();
});

test("a half-uploaded release is not taken", async (t) => {
  const { host, table } = await visitOnce(t);
  Object.assign(host, { folder: NEXT, refuses: (path) => path.includes("records_bg") });
  assert.equal(await update(table), "redundant");
  await table.reload();
  assert.equal(await releaseOf(table), releaseIn(DIST));
  assert.match(await sharedLink(table), /#game=/);
});

test("the worker leaves the site's other pages and caches alone", async (t) => {
  const pages = { "/club/games/news.html": "<p>Monday" };
  const host = await startHost(t, { pages });
  const context = await site.device(t);
  const news = await visit(context, `${host.url}news.html`);
  await news.evaluate(() => caches.open("club").then(() => {}));
  const table = await openTable(context, host.url);
  await table.page.waitForFunction(() => navigator.serviceWorker.controller);
  pages["/club/games/news.html"] = "<p>Tuesday";
  await news.reload();
  assert.equal(await news.locator("p").textContent(), "Tuesday");
  await news.close();
  await table.reload();
  await table.menu("Settings", "Play offline");
  await table.sheet.getByText("The game is stored on this device").waitFor();
  assert.ok((await cacheNames(table)).includes("club"));
});
