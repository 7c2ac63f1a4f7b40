// From one real build to the next.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../../scripts/setup/shell.js";
import { RELEASE_ONLY, test } from "./fixtures.js";
import { WIPE_OUT } from "./harness.js";
import { framedTable, openTable, sharedLink, until, visit, visitOnce } from "./hosts.js";
import { buildNextRelease, releaseIn } from "./next-release.js";
import { startNginx } from "./nginx.js";

let NEXT;
test.beforeAll(() => {
  NEXT = buildNextRelease();
});

const releaseOf = ({ page }) => page.locator("meta[name=reversi-release]").getAttribute("content");
const cacheNames = ({ page }) => page.evaluate(() => caches.keys());
const isWaiting = ({ page }) => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
const openOffline = (table) => table.menu("Settings", "Play offline");

/** Has the browser look for a new release, and gives the state that its worker ends up in. */
const update = ({ page }) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });

// With one date and the same sizes, nginx takes each new page and script for the old one.
const DATES = { "with their own dates": undefined, "with one date for all": new Date(2000, 0, 1) };

for (const [dates, date] of Object.entries(DATES)) {
  test(`under nginx, ${dates}, the game after an upload is on the new release`, RELEASE_ONLY, async ({ site }) => {
    const host = await startNginx(site);
    host.upload(DIST, date);
    const table = await openTable(await site.device({ serviceWorkers: "allow" }), host.url);
    await table.page.waitForFunction(() => navigator.serviceWorker.controller);
    host.upload(NEXT, date);
    await table.play(WIPE_OUT);
    await until(() => isWaiting(table));

    // A browser does not replace a worker that is busy, so this switch cannot have waited for that.
    const [old] = table.page.context().serviceWorkers();
    await old.evaluate(() => {
      const held = new Promise((resolve) => Object.assign(self, { letGo: resolve }));
      self.addEventListener("message", (event) => event.waitUntil(held));
    });
    await table.page.evaluate(() => navigator.serviceWorker.controller.postMessage({ kind: "missing" }));
    await table.press("Swap and play");
    await until(async () => (await releaseOf(table)) === releaseIn(NEXT));
    await table.ready();
    await table.play("d3");
    await table.reload();
    assert.deepEqual([await releaseOf(table), await table.transcript()], [releaseIn(NEXT), "d3"]);
    assert.ok(await isWaiting(table));
    await old.evaluate(() => self.letGo());
    await sharedLink(table);
  });

  test(`under nginx, ${dates}, a frame loads the release that replaced it`, RELEASE_ONLY, async ({ site }) => {
    const host = await startNginx(site, { "index.html": '<iframe src="reversi/" width="700" height="900"></iframe>' });
    host.upload(DIST, date);
    const page = await (await site.device()).newPage();
    const isGuarded = page.waitForResponse(/assets\/replaced-/);
    await page.goto(host.origin);
    const table = await framedTable(page);
    await table.play("d3c3");
    await isGuarded;
    await page.waitForLoadState("networkidle");
    host.upload(NEXT, date);
    await table.press("Advice");
    await table.press("Load it");
    await until(async () => (await releaseOf(table)) === releaseIn(NEXT));
    await table.ready();
    assert.equal(await table.transcript(), "d3c3");
    await sharedLink(table);
  });
}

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
    await until(() => isWaiting(table));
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
    await until(async () => (await cacheNames(table)).filter((name) => name.startsWith("reversi:")).length === 1);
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
