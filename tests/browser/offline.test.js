import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../../scripts/setup/shell.js";
import { RELEASE_ONLY, test } from "./fixtures.js";
import { movesReach, openTable, startHost, until, useEveryModule, visitOnce } from "./hosts.js";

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

test("a host's stand-in for the single file is not saved as the game", async ({ site }) => {
  const host = await startHost(site);
  const table = await openTable(await site.device(), host.url);
  const saved = [];
  table.page.on("download", (file) => saved.push(file.suggestedFilename()));
  await openOffline(table);
  await table.sheet.getByText("As a single file").click();
  host.pages["/club/games/reversi-offline.html"] = readFileSync(join(DIST, "index.html"), "utf8");
  await table.press("Download the file");
  await table.sheet.getByText("This site does not have the file").waitFor();
  delete host.pages["/club/games/reversi-offline.html"];
  await table.press("Download the file");
  await until(async () => saved.length > 0);
  assert.deepEqual(saved, ["reversi-offline.html"]);
});
