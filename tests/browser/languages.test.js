import assert from "node:assert/strict";
import { test } from "./fixtures.js";

test("a language chosen in the menu keeps the game, and lasts", async ({ site }) => {
  const table = await site.open();
  await table.play("d3");
  await table.menu("Settings");
  await table.assertAccessible();
  await table.sheet.getByLabel("日本語").click();
  await table.sheet.getByRole("heading", { name: "設定" }).waitFor();
  await table.press("閉じる");
  await table.sheet.getByRole("heading", { name: "その他" }).waitFor();
  await table.press("閉じる");
  await table.says(/白の番です/);
  await table.reload();
  assert.equal(await table.nameOf("c3"), "C3, 空き, 1個返せます");
  assert.equal(await table.element.locator(".table").getAttribute("lang"), "ja");
});

test("the browser's language is offered in one tap, and downloaded only then", async ({ site }) => {
  const downloads = [];
  const prepare = (context) => context.on("response", (response) => downloads.push(response.text().catch(() => "")));
  const hasSpanish = async () => (await Promise.all(downloads)).some((text) => text.includes("Le toca"));
  const table = await site.open("", { locale: "es-MX", prepare });
  await table.says(/Dark’s turn/);
  assert.equal(await hasSpanish(), false);
  await table.press("Español");
  await table.says(/Le toca a Oscuro/);
  assert.equal(await hasSpanish(), true);
  await table.reload();
  assert.equal(await table.element.locator(".note").count(), 0);
});

test("the lang option chooses a catalog, and an unknown one gives English", async ({ site }) => {
  await (await site.open("#lang=es-419")).says(/Le toca a Oscuro/);
  await (await site.open("#lang=constructor")).says(/Dark’s turn/);
});

test("the first screen fetches its own words in its own language, and no others", async ({ site }) => {
  const downloads = [];
  const prepare = (context) => context.on("response", (response) => downloads.push(response.text().catch(() => "")));
  await (await site.open("#lang=es", { prepare })).says(/Le toca a Oscuro/);
  const fetched = (await Promise.all(downloads)).join();
  assert.deepEqual(
    ["Le toca a", "Tap a dot", "の番です", "Reglas e historia", "Rules and history"].filter((text) =>
      fetched.includes(text),
    ),
    ["Le toca a"],
  );
});
