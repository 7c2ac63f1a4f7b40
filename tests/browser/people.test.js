import assert from "node:assert/strict";
import { expect, test } from "./fixtures.js";
import { WIPE_OUT } from "./harness.js";

const shows = (table, text) => table.sheet.getByText(text).first().waitFor();

test("people are chosen from tiles, and can be merged, separated, hidden and forgotten", async ({ site }) => {
  const table = await site.open();
  for (const winner of ["North", "Nord"]) {
    await table.newGame(undefined, winner, "South");
    await table.play(WIPE_OUT);
  }
  await table.openNewGame();
  await table.follow("Someone new");
  await table.sheet.getByLabel("Name", { exact: true }).fill(" NORTH");
  await table.press("Add");
  await table.follow("Choose North");
  await table.button("Dark: North").waitFor();
  await table.assertAccessible();

  for (const step of ["People", "Nord", "Edit", "Merge with another", "North"]) await table.follow(step);
  await shows(table, "Won 2, lost 0");
  await table.assertAccessible();
  await table.follow("Edit");
  await table.press("Undo the merge with Nord");
  await table.follow("Close");
  await shows(table, "Won 1, lost 0");
  for (const step of ["Close", "North", "Edit"]) await table.follow(step);
  await table.sheet.getByLabel("Hide").check();
  for (const step of ["Close", "Close", "Nord", "Edit", "Forget this person"]) await table.follow(step);
  await shows(table, "Their 1 game stays on the shelf");
  await table.follow("Forget them");
  await table.follow("Close");
  await expect(table.sheet.locator(".tile bdi")).toHaveText(["South", "Someone new", "Guest", "Computer"]);
  await table.closeSheets();
  await table.says(/Dark wins/);
  expect(Object.values(await table.stored()).filter((text) => text.includes("Nord"))).toEqual([]);
});

test("merging two who played each other says so, and offers the way back", async ({ site }) => {
  const table = await site.open();
  await table.newGame(undefined, "North", "South");
  await table.play(WIPE_OUT);
  await table.menu("Our games", "People", "South", "Edit", "Merge with another", "North");
  await shows(table, "played a game against each other");
  await table.press("Undo the merge with South");
  await shows(table, "Won 0, lost 1");
});

test("a child sits down as a picture at the small board, and gets a name later", async ({ site }) => {
  const table = await site.open();
  await table.openNewGame();
  await table.follow("Someone new");
  await table.press("Add");
  await shows(table, "Type a name, or choose a picture.");
  await table.sheet.getByRole("radio", { name: "Cat" }).check();
  await table.follow("Add");
  await expect(table.button("Someone new")).toBeFocused();
  await table.button("Dark: Cat").waitFor();
  await table.sheet.getByLabel("Small board").check();
  await table.follow("Start");
  await table.says(/Cat’s turn/);
  await expect(table.element.locator("[data-square]")).toHaveCount(36);
  await table.play("c2");
  await table.menu("Our games");
  await expect(table.shelved).toContainText(/Cat and Light.*Small board/s);

  for (const step of ["People", "Cat", "Edit", "Change the name"]) await table.follow(step);
  await table.sheet.getByLabel("Name", { exact: true }).fill("Milo");
  await table.page.keyboard.press("Enter");
  await table.button("Change the name").waitFor();
  await table.closeSheets();
  await table.says(/Milo played C2/);
});

test("the agreement opens on three questions, and help that was chosen for someone leaves with them", async ({
  site,
}) => {
  const table = await site.open();
  await table.openNewGame();
  await table.choose("North");
  await table.follow("Our agreement");
  await expect(table.sheet.locator("legend:visible")).toHaveText(["A head start of corners for", "Takebacks"]);
  await table.sheet.getByText("Help, advice and rules").click();
  const preview = (name) => table.sheet.getByRole("group", { name: `Help for ${name}` }).getByLabel("Show me first");
  await preview("North").check();
  await table.follow("Done");
  for (const name of ["North", "South", "North"]) await table.choose(name);
  await table.follow("Our agreement");
  await table.sheet.getByText("Help, advice and rules").click();
  await expect(preview("South")).not.toBeChecked();
  await expect(preview("North")).toBeChecked();
});

test("a level that a person has beaten is ticked for them alone", async ({ site }) => {
  const table = await site.open(`#opponent=3&moves=${WIPE_OUT.slice(0, -2)}`);
  await table.menu("This game", "Our agreement", "Dark: Guest");
  await table.choose("North");
  await table.closeSheets();
  await table.play("c5");
  const beaten = async () => {
    await table.sheet.locator(".ladder").waitFor();
    return table.sheet.locator(".tile:has(svg)", { hasText: "Beaten" }).locator("bdi").allTextContents();
  };
  for (const [name, levels] of [
    ["Guest", []],
    ["North", ["Easygoing"]],
  ]) {
    await table.closeSheets();
    await table.openNewGame();
    await table.choose(name);
    await table.follow("How well it plays");
    assert.deepEqual(await beaten(), levels);
  }
});

test("after three wins in a row a head start is offered, and given only if it is wanted", async ({ site }) => {
  const table = await site.open();
  for (let game = 0; game < 3; game += 1) {
    await table.newGame(undefined, "North", "South");
    assert.equal(await table.nameOf("a1"), "A1, empty");
    await table.play(WIPE_OUT);
  }
  await table.press("See how");
  await table.press("Give South a head start of 1 corner");
  await shows(table, "1 corner for South");
  await table.follow("Start");
  assert.equal(await table.nameOf("a1"), "A1, dark");
});

test("among 300 people from a backup, the latest have tiles and the rest are found by name", async ({ site }) => {
  const help = { marks: true, preview: false, flip_myself: false };
  const entries = Array.from({ length: 300 }, (_, number) => ({
    key: `reversi:people:${number}`,
    written: 1,
    value: {
      version: 1,
      id: `${number}`,
      name: `Zoë ${number}`,
      sign: "Z",
      color: number % 8,
      help,
      hidden: false,
      seated: number,
    },
  }));
  const buffer = Buffer.from(JSON.stringify({ reversi_shelf: 1, games: [], entries }));
  const table = await site.open();
  await table.menu("Our games");
  await table.sheet
    .locator("input[type=file]")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
  await shows(table, "no games in it");
  await table.closeSheets();
  await table.openNewGame();
  assert.equal(await table.sheet.locator(".tile").count(), 12);
  await table.press("Zoë 299");
  await table.sheet.getByLabel("Find a name").fill("ZOE 123");
  await table.press("Zoë 123");
  await table.follow("Start");
  await table.says(/Zoë 299 2, Zoë 123 2/);

  await table.menu("Learn");
  await table.follow("Learning: Zoë 123");
  await table.follow("Zoë 298");
  await table.button("Learning: Zoë 298").waitFor();
});
