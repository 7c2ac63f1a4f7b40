import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { DIST } from "../../scripts/setup/shell.js";
import { test } from "./fixtures.js";
import { TablePage } from "./harness.js";
import { openTable, startHost, useEveryModule, visit } from "./hosts.js";

const fileUrl = (name) => pathToFileURL(join(DIST, name)).href;

test("it runs from a sub-path, with the wrong type for wasm, under a strict content policy", async ({ site }) => {
  const headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  const host = await startHost(site, { headers, wasmType: "application/octet-stream" });
  const context = await site.device({ serviceWorkers: "allow" });
  const violations = [];
  await context.exposeFunction("violated", (what) => violations.push(what));
  await context.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) => violated(`${event.violatedDirective} ${event.blockedURI}`)),
  );
  const table = await openTable(context, `${host.url}#opponent=1`);
  assert.ok((await useEveryModule(table)).startsWith(`${host.url}#game=`));
  await table.menu("Settings");
  await table.sheet.getByRole("link", { name: "Add Reversi to your site" }).click();
  await table.page.getByLabel("Code to paste").waitFor();
  assert.deepEqual(violations, []);
});

test("a policy that forbids wasm is explained", async ({ site }) => {
  const host = await startHost(site, { headers: { "content-security-policy": "default-src 'self'" } });
  const page = await visit(await site.device(), host.url);
  assert.match(await page.getByRole("alert").textContent(), /wasm-unsafe-eval/);
});

test("the single file is the whole game, runs from disk, and saves", async ({ site }) => {
  const context = await site.device();
  const fetched = new Set();
  context.on("request", (request) => /^(data|blob):/.test(request.url()) || fetched.add(request.url().split("#")[0]));
  const table = await openTable(context, `${fileUrl("reversi-offline.html")}#opponent=1`);
  await useEveryModule(table);
  const moves = await table.transcript();
  await table.reload();
  assert.equal(await table.transcript(), moves);
  assert.deepEqual([...fetched], [fileUrl("reversi-offline.html")]);
});

test("index.html opened from disk goes on to the single file", async ({ site }) => {
  const page = await (await site.device()).newPage();
  await page.goto(`${fileUrl("index.html")}#moves=d3c3`, { waitUntil: "commit" });
  await page.waitForURL(/reversi-offline/);
  const table = await new TablePage(page).ready();
  assert.equal(await table.transcript(), "d3c3");
  await table.openSheet("More");
});

test("both zips hold the whole site", () => {
  const paths = readdirSync(DIST, { recursive: true }).filter((path) => statSync(join(DIST, path)).isFile());
  for (const [name, folder] of [
    ["reversi-site.zip", ""],
    ["reversi-wordpress.zip", "neighborhood-reversi/site/"],
  ]) {
    const zipped = unzipSync(readFileSync(join(DIST, name)));
    for (const path of paths.filter((path) => !path.endsWith(".zip"))) {
      assert.ok(readFileSync(join(DIST, path)).equals(zipped[folder + path.replaceAll("\\", "/")]), path);
    }
    assert.equal("reversi-wordpress.zip" in zipped, name === "reversi-site.zip");
  }
});
