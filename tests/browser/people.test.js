import assert from "node:assert/strict";
import { test } from "./fixtures.js";
import { WIPE_OUT } from "./harness.js";

const shows = (table, text) => table.sheet.getByText(text).first().waitFor();

test("people are chosen from tiles, and can be merged, separated, hidden and forgotten", async ({ site }) => {
  const table = await site.open();
  for (const winner of ["North", "Nord"]) {
    await table.newGame(undefined, winner, "South");
    await table.play(WIPE_OUT);
  }
  await table.press("Talk it over");
  await table.says(/Moment 1 of/);
  await table.press("Done");
  await table.openNewGame();
  await table.follow("Someone new");
  await table.sheet.getByLabel("Name", { exact: true }).fill(" NORTH");
  await table.press("Add");
  await table.follow("Choose North");
  await table.button("Dark: North").waitFor();
  await table.assertAccessible();

  for (const step of ["People", "Nord", "Merge with another", "North"]) await table.follow(step);
  await shows(table, "Won 2, lost 0");
  await table.assertAccessible();
  await table.press("Undo the merge with Nord");
  await shows(table, "Won 1, lost 0");
  await table.sheet.getByLabel("Hide").check();
  for (const step of ["Close", "Nord", "Forget this person"]) await table.follow(step);
  await shows(table, "Their 1 game stays on the shelf");
  await table.follow("Forget them");
  await table.follow("Close");
  await table.button("North").waitFor({ state: "detached" });
  assert.deepEqual(await table.sheet.locator(".tile bdi").allTextContents(), [
    "South",
    "Someone new",
    "Guest",
    "Computer",
  ]);
  await table.closeSheets();
  await table.says(/Dark wins/);
  const stored = Object.entries(await table.stored());
  assert.ok(stored.some(([key]) => key.startsWith("reversi:moments:")));
  assert.deepEqual(
    stored.filter(([, text]) => text.includes("Nord")),
    [],
  );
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

test("from two homes, each device plays its own side, sends, and waits", async ({ site }) => {
  const [north, south] = [await site.open(), await site.open()];
  async function post(from, to) {
    await from.openSheet("Send my move");
    const link = await from.sheet.getByLabel("Link", { exact: true }).inputValue();
    await from.press("I have sent it");
    await to.page.goto(link);
    await to.page.waitForURL(site.url);
  }
  const home = (sheet) =>
    sheet.getByRole("group", { name: "Who plays on this device" }).getByLabel("Only North").check();
  await north.newGame(home, "North", "South");
  await north.play("d3c3");
  await post(north, south);
  await north.says(/Waiting for South/);
  assert.equal(await north.element.getByText("Your turn").count(), 0);
  await south.element.locator(".seat.light", { hasText: "Your turn" }).waitFor();

  await north.press("Take back");
  await north.play("f5");
  await post(north, south);
  assert.equal(await south.transcript(), "f5");
  await south.openNewGame();
  await south.button("North").waitFor();
  await south.follow("1 game is waiting for you");
  assert.match(await south.sheet.innerText(), /Waiting for you\s+North and South.*Your turn/s);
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
