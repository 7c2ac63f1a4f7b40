// The page's base, in a copy of the site that has two more languages, and a trial sheet in place of Settings.
import { join } from "node:path";
import { contentsOf } from "../../scripts/build/bundle.js";
import { Files } from "../../scripts/build/files.js";
import { bundleSite } from "../../scripts/build/site.js";
import { listen, staticFiles } from "../../scripts/serve.js";
import { copyWith, TRANSLATIONS } from "../volunteer.js";
import { expect, test } from "./fixtures.js";
import { TablePage } from "./harness.js";

/** `window.store` stands for the database: each call waits until the test lets it go. */
const TRIAL_SHEET = `
import { textField } from "../../shell/controls/form.js";
import { each } from "../../shell/controls/html.js";
import { item, list } from "../../shell/controls/list.js";
import words from "./words/en.ftl";

function settings(context) {
  window.calls = [];
  const store = () => new Promise((done, fail) => window.calls.push({ done, fail }));
  let rows = ["Ann", "Bo", "Cy"];
  let text = "";
  const row = (name) => item({ title: name, run: () => { rows = rows.filter((each) => each !== name); } });
  const reverse = () => { rows = rows.toReversed(); };
  window.reverse = () => { reverse(); context.draw(); };
  return () => ({
    title: "Trial",
    body: [list(each(rows, String, row)), textField({ label: "Text", value: text, set: (typed) => { text = typed; } }), text === "" && "empty"],
    main: { label: "Save", run: async () => { await store(); context.back(); } },
  });
}
export default { words, sheets: { settings } };`;

let copy;
let server;
/** The file of the first screen's English. */
let english;
test.beforeAll(async () => {
  copy = copyWith({ ...TRANSLATIONS, "features/settings/index.js": TRIAL_SHEET });
  const built = await bundleSite(copy.root);
  english = built.find((file) => file.facadeModuleId?.endsWith("words/common/en")).fileName;
  await new Files(built.map((file) => [file.fileName, contentsOf(file)])).write(join(copy.root, "dist"));
  server = await listen(staticFiles(join(copy.root, "dist")));
});
test.afterAll(() => {
  server?.close();
  copy?.remove();
});

async function open(site, fragment = "") {
  const page = await (await site.device()).newPage();
  await page.goto(server.url + fragment);
  return new TablePage(page).ready();
}

test("a language that was added as files is spoken, with English in its gaps and no English download", async ({
  site,
}) => {
  const table = await open(site, "#lang=pl-PL&moves=f5f6e6f4");
  expect(await table.nameOf("e3")).toBe("E3, puste, odwraca 1 pionek");
  expect(await table.nameOf("d4")).toBe("D4, light");
  const fetched = await table.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(fetched.filter((name) => name.endsWith(english))).toEqual([]);
  await table.openSheet("Więcej");
  await expect(table.button("Ustawienia")).toBeVisible();
  await table.follow("Paper");
});

test("written from the right, the screen is mirrored and the board is not", async ({ site }) => {
  const table = await open(site, "#lang=he");
  const leftOf = async (locator) => (await locator.boundingBox()).x;
  expect(await leftOf(table.square("a1"))).toBeLessThan(await leftOf(table.square("h1")));
  expect(await leftOf(table.button("עוד"))).toBeLessThan(await leftOf(table.button("Learn")));
  await table.openSheet("עוד");
  expect(await leftOf(table.button("Close"))).toBeLessThan(await leftOf(table.sheet.getByRole("heading")));
  await table.assertAccessible();
});

test("the focus and the caret survive a drawing, and the focus moves next door when its row goes", async ({ site }) => {
  const table = await open(site);
  const { keyboard } = table.page;
  await table.menu("Settings");
  await table.button("Ann").focus();
  await table.page.evaluate(() => window.reverse());
  await expect(table.sheet.locator(".item")).toHaveText(["Cy", "Bo", "Ann"]);
  await expect(table.button("Ann")).toBeFocused();
  await table.button("Cy").press("Enter");
  await expect(table.button("Bo")).toBeFocused();

  await table.sheet.getByLabel("Text").pressSequentially("ac");
  await keyboard.press("ArrowLeft");
  await keyboard.type("bb");
  await expect(table.sheet.getByLabel("Text")).toHaveValue("abbc");
  await expect(table.sheet).not.toContainText(/false|empty/);
});

test("an action runs once at a time, says why it failed, and cannot close a later sheet", async ({ site }) => {
  const table = await open(site);
  const { page } = table;
  const save = () => table.button("Save").dispatchEvent("click");
  await table.menu("Settings");
  await save();
  await save();
  expect(await page.evaluate(() => window.calls.length)).toBe(1);
  await page.evaluate(() => window.calls[0].fail({ code: "download" }));
  await expect(table.sheet.getByRole("alert")).toContainText("could not be downloaded");
  await save();
  await expect(table.sheet.getByRole("alert")).toHaveCount(0);

  await table.menu("This game");
  await page.evaluate(() => window.calls[1].done());
  await expect(table.sheet.getByRole("heading")).toHaveText("This game");
});
