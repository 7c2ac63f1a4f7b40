import assert from "node:assert/strict";
import { FIRST_LOAD_LIMIT, FIRST_VISITS, measureFirstLoad } from "../../scripts/bench/first-load.js";
import { IS_QUICK } from "../../scripts/build/wasm.js";
import { test } from "./fixtures.js";
import { TablePage } from "./harness.js";

async function visit(site, prepare) {
  const context = await site.device();
  await prepare(context);
  const page = await context.newPage();
  await page.goto(site.url);
  return new TablePage(page);
}

for (const { name, fragment } of FIRST_VISITS) {
  test(`the first download, for ${name}`, async ({ site }) => {
    const { files, total } = await measureFirstLoad(site.browser, site.url, fragment);
    await test.step(`is at most ${FIRST_LOAD_LIMIT / 1000} kB gzipped`, (step) => {
      step.skip(IS_QUICK, "REVERSI_QUICK is set");
      assert.ok(files.some(({ name }) => name.endsWith(".wasm")));
      assert.ok(total <= FIRST_LOAD_LIMIT, `${total} bytes: ${JSON.stringify(files)}`);
    });
    if (fragment.includes("game=")) return;
    await test.step("is all named in the page, but for one file of words", async () => {
      const page = await (await fetch(site.url)).text();
      const later = files.filter(({ name }) => name !== "index.html" && !page.includes(name));
      assert.match(later.map(({ name }) => name).join(), /^assets\/(en|es|ja)-[\w-]+\.js$/);
    });
  });
}

test("without wasm the page says so", async ({ site }) => {
  const table = await visit(site, (context) => context.addInitScript(() => delete globalThis.WebAssembly));
  await table.element.getByText("needs WebAssembly").waitFor();
  assert.ok(await table.button("Try again").isVisible());
});

for (const file of ["*.wasm", "table-*.css"]) {
  test(`a failed download of ${file} can be tried again`, async ({ site }) => {
    const table = await visit(site, (context) => context.route(`**/${file}`, (route) => route.abort()));
    await table.element.getByRole("alert").getByText("could not be downloaded").waitFor();
    await table.page.context().unrouteAll();
    await table.press("Try again");
    await table.ready();
    await table.play("d3");
    assert.equal(await table.transcript(), "d3");
  });
}

test("if even the script fails, the page is not blank", async ({ site }) => {
  const { page } = await visit(site, (context) => context.route("**/*.js", (route) => route.abort()));
  assert.ok(await page.getByRole("link", { name: "Try again" }).isVisible());
});

test("a sheet that cannot be downloaded says so, and the game goes on", async ({ site }) => {
  const table = await site.open();
  await table.page.route("**/*.js", (route) => route.abort());
  await table.press("Puzzle");
  await table.element.getByText("That part could not be downloaded").waitFor();
  await table.play("d3");
  assert.equal(await table.transcript(), "d3");
  await table.page.unrouteAll();
  await table.press("Try again");
  await table.says(/Today’s puzzle/);
});

test("it plays over plain http, where the secure-context APIs are missing", async ({ site }) => {
  const context = await site.browser.newContext();
  site.after(() => context.close());
  // The name is never looked up: every request is answered from the loopback server.
  await context.route("http://hall.test/**", async (route) => {
    await route.fulfill({
      response: await route.fetch({ url: route.request().url().replace("http://hall.test/", site.url) }),
    });
  });
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto("http://hall.test/");
  const table = await new TablePage(page).ready();
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await table.play("d3");
  await table.newGame();
  await table.play("f5");
  await table.reload();
  assert.deepEqual([await table.transcript(), errors], ["f5", []]);
});

test("a bad option gets a message, and the board still opens", async ({ site }) => {
  const table = await site.open("#moves=d3h8&theme=<b>loud</b>");
  await table.element.getByText("Move 2: H8 flips nothing").waitFor();
  await table.element.getByText('"<b>loud</b>" is not one of: auto').waitFor();
  assert.equal(await table.transcript(), "d3");
});
