import { readFile } from "node:fs/promises";
import { expect, test } from "./fixtures.js";
import { FULL_GAME } from "./harness.js";

const shows = (table, text) => table.sheet.getByText(text).first().waitFor();

async function startGame(table, dark, light, moves) {
  await table.newGame(undefined, dark, light);
  await table.play(moves);
}

async function restore(table, contents) {
  await table.menu("Our games");
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(contents) };
  await table.sheet.locator("input[type=file]").setInputFiles(file);
}

async function saveBackup(table) {
  const [saved] = await Promise.all([table.page.waitForEvent("download"), table.follow("Save a backup")]);
  expect(saved.suggestedFilename()).toMatch(/^reversi-shelf-\d{4}-\d\d-\d\d\.json$/);
  return readFile(await saved.path(), "utf8");
}

test("each pair finds its game, deletes one with undo, and plays on", async ({ site }) => {
  const table = await site.open();
  await startGame(table, "<b>Zoë</b>", "Bob", "d3c3");
  await startGame(table, "Ann", "Kim", "f5");
  await table.reload();
  await table.menu("Our games");
  await expect(table.shelved).toHaveText([
    /Ann and Kim.*On the board now.*Kim to move.*Today/s,
    /<b>Zoë<\/b>.*2 moves/s,
  ]);
  await expect(table.sheet.getByRole("searchbox")).toHaveCount(0);
  await table.assertAccessible();

  await table.openShelved("Zoë");
  await table.button("Delete").evaluate((button) => [button.click(), button.click()]);
  await expect(table.shelved).toHaveCount(1);
  await expect(table.button("Undo")).toBeFocused();
  await table.press("Undo");
  await table.openShelved("Zoë");
  await table.follow("Play on");
  await table.says(/Zoë.*turn/);
  await table.play("c4");
  expect(await table.transcript()).toBe("d3c3c4");
});

test("a game that another tab removed for good is said to be gone", async ({ site }) => {
  const first = await site.open();
  await first.play("d3c3");
  await first.menu("Our games");
  await first.openShelved();
  await first.follow("Delete");

  const second = await site.tab(first.page.context());
  await second.menu("Our games", "Deleted games");
  await second.press("Empty now");
  await second.press("Remove them for good");
  await shows(second, "No game has been deleted");
  await first.press("Undo");
  await shows(first, "That game is gone");
});

test("a long shelf is searched by name and by note", async ({ site }) => {
  const table = await site.open();
  for (let game = 0; game < 9; game += 1) await startGame(table, "Guest", "Guest", "d3");
  await startGame(table, "Zoë", "Bob", "f5");
  await table.menu("Our games");
  await table.press("Show more");
  await expect(table.shelved).toHaveCount(10);
  await table.openShelved("Dark and Light");
  await table.follow("Add a note");
  await table.sheet.getByRole("textbox").fill("Rain on the\nskylight");
  await table.follow("Save");
  await shows(table, "skylight");
  await table.follow("Close");
  for (const [text, found] of [
    ["zoe", /Zoë and Bob/],
    ["SKYLIGHT", /Dark and Light/],
  ]) {
    await table.sheet.getByRole("searchbox").fill(text);
    await expect(table.shelved).toHaveText([found]);
  }
});

test("a backup counts only once someone says that it arrived, and can leave as text", async ({ site }) => {
  const tablet = await site.open();
  const reminder = tablet.sheet.getByText("A browser may clear your games");
  await tablet.play(FULL_GAME);
  await tablet.menu("Our games");
  const backup = await saveBackup(tablet);
  await tablet.press("No, it is not");
  expect(await tablet.sheet.getByLabel("The backup as text").inputValue()).toBe(backup);
  await tablet.assertAccessible();
  await tablet.menu("Our games");
  await expect(reminder).toBeVisible();
  await saveBackup(tablet);
  await tablet.press("Yes, it is there");
  await tablet.follow("Done");
  await shows(tablet, "Add to Home Screen");

  const phone = await site.open();
  await phone.menu("Our games", "Restore from copied text");
  await phone.sheet.getByRole("textbox").fill(backup);
  await phone.press("Restore it");
  await shows(phone, "1 game added to the shelf.");
  await restore(phone, Buffer.from(`\ufeff${backup}`, "utf16le"));
  await shows(phone, "1 game already on the shelf.");
  await restore(phone, "f5d6");
  await shows(phone, /not a backup/);
});

test("two people of one name are joined by a backup, with a word and a way back", async ({ site }) => {
  const [here, there] = [await site.open(), await site.open()];
  for (const table of [here, there]) await startGame(table, "Ann", "Guest", "d3");
  await there.menu("Our games");
  await restore(here, await saveBackup(there));
  await here.press("There are two people called Ann");
  await shows(here, "are kept apart");
  await here.menu("Our games", "People");
  await expect(here.button("Ann")).toHaveCount(2);
});
