import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MODULES } from "../../scripts/build/wasm.js";
import { DIST, ROOT } from "../../scripts/setup/shell.js";
import { RELEASE_ONLY, test } from "./fixtures.js";
import { WIPE_OUT } from "./harness.js";
import { movesReach, openTable, sharedLink, startHost, until, useEveryModule, visit } from "./hosts.js";

const project = join(tmpdir(), `reversi-release-${process.pid}`);
const NEXT = join(project, "dist");

// A real second release, in which every wasm file differs by an empty custom section.
test.beforeAll(() => {
  if (!process.env.REVERSI_RELEASE) return;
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
test.afterAll(() => rmSync(project, { recursive: true, force: true }));

const releaseIn = (folder) => /release" content="(\w+)"/.exec(readFileSync(join(folder, "index.html"), "utf8"))[1];
const releaseOf = ({ page }) => page.locator("meta[name=reversi-release]").getAttribute("content");
const cacheNames = ({ page }) => page.evaluate(() => caches.keys());

async function visitOnce(site, fragment = "", prepare) {
  const host = await startHost(site);
  const context = await site.device({ serviceWorkers: "allow" });
  await prepare?.(context, host);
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

const openOffline = (table) => table.menu("Settings", "Play offline");

test("one visit stores every file, and with the server gone it all works, with or without the last slash", async ({
  site,
}) => {
  const { host, context, table } = await visitOnce(site);
  await until(async () => host.asked.includes("/club/games"));
  host.close();
  const unstored = await table.page.evaluate(
    async (names) =>
      (await Promise.all(names.map(async (name) => !(await caches.match(`assets/${name}`)) && name))).filter(Boolean),
    readdirSync(join(DIST, "assets")),
  );
  assert.deepEqual(unstored, []);

  const again = await openTable(context, `${host.url}index.html?from=newsletter#opponent=1`);
  assert.ok((await useEveryModule(again)).startsWith(`${host.url}index.html#game=`));
  await openOffline(again);
  await again.sheet.getByText("The whole game is stored on this device").waitFor();
  await again.sheet.getByText("As a single file").click();
  await again.press("Download the file");
  await again.sheet.getByText("The file needs a connection").waitFor();
  await again.assertAccessible();
  assert.equal((await openTable(context, host.url.slice(0, -1))).page.url(), host.url);
});

test("Chromium would install it", RELEASE_ONLY, async ({ site }) => {
  const { context, table } = await visitOnce(site);
  const chromium = await context.newCDPSession(table.page);
  assert.deepEqual((await chromium.send("Page.getAppManifest")).errors, []);
  const { installabilityErrors } = await chromium.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
});

test("a device that saves data is told what is missing, and gets it on first use or on request", async ({ site }) => {
  const saveData = () => Object.defineProperty(navigator, "connection", { value: { saveData: true } });
  const { host, table } = await visitOnce(site, "", (context) => context.addInitScript(saveData));
  await table.element.getByText(/Not stored for offline use: .*the computer and its advice/).waitFor();
  assert.ok(!host.asked.some((path) => path.includes("engine_bg")));

  await table.page.goto(`${host.url}#opponent=1&opponent-side=dark`);
  await movesReach(table, 1);
  await openOffline(table);
  assert.doesNotMatch(await table.sheet.getByText("Not stored for offline use").textContent(), /computer/);
  host.refuses = () => true;
  await table.press("Store the rest");
  await table.sheet.getByText("could not be downloaded").waitFor();
  host.refuses = () => false;
  await table.press("Store the rest");
  await table.sheet.getByText("The whole game is stored").waitFor();
});

test(
  "a tablet that stays on the page finds a release when a game ends, and switches once a sheet has closed",
  RELEASE_ONLY,
  async ({ site }) => {
    const { host, table } = await visitOnce(site, "#mode=lesson&theme=dark");
    await table.element.evaluate(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll(".actions button")].at(-1).click(),
    );
    await table.button("More").waitFor();
    host.folder = NEXT;
    let letThrough;
    host.holds = (path) =>
      path.includes("engine_bg") &&
      new Promise((resolve) => {
        letThrough = resolve;
      });
    await table.play(WIPE_OUT);
    await until(async () => letThrough);
    await table.press("Swap and play");
    await table.openSheet("More");
    letThrough();
    await until(() => table.page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)));
    assert.equal(await releaseOf(table), releaseIn(DIST));

    await table.closeSheets();
    await until(async () => (await releaseOf(table)) === releaseIn(NEXT));
    await table.ready();
    assert.equal(table.page.url(), `${host.url}#theme=dark`);
    await table.play("d3");
    assert.equal(await table.transcript(), "d3");
  },
);

test(
  "a release that arrives in mid-game waits, takes over between games, and mixes with no other",
  RELEASE_ONLY,
  async ({ site }) => {
    const { host, context, table } = await visitOnce(site);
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
    await openOffline(table);
    await table.sheet.getByText("The whole game is stored").waitFor();
  },
);

test(
  "a half-uploaded release is not taken, and the site's other pages and caches are left alone",
  RELEASE_ONLY,
  async ({ site }) => {
    let news;
    const { host, table } = await visitOnce(site, "", async (context, host) => {
      host.pages["/club/games/news.html"] = "<p>Monday";
      news = await visit(context, `${host.url}news.html`);
      await news.evaluate(() => caches.open("club").then(() => {}));
    });
    host.pages["/club/games/news.html"] = "<p>Tuesday";
    await news.reload();
    assert.equal(await news.locator("p").textContent(), "Tuesday");
    await news.close();

    Object.assign(host, { folder: NEXT, refuses: (path) => path.includes("/embed-") });
    assert.equal(await update(table), "redundant");
    await table.reload();
    assert.equal(await releaseOf(table), releaseIn(DIST));
    assert.match(await sharedLink(table), /#game=/);
    await openOffline(table);
    await table.sheet.getByText("The whole game is stored").waitFor();
    assert.ok((await cacheNames(table)).includes("club"));
  },
);
