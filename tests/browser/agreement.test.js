import assert from "node:assert/strict";
import { test } from "./fixtures.js";
import { WIPE_OUT } from "./harness.js";

const pick = (sheet, question, name) =>
  sheet.getByRole("group", { name: question }).getByRole("radio", { name }).check();

test("the agreement holds, is shown on request and is remembered", async ({ site }) => {
  const table = await site.open();
  await table.newGame(
    async (sheet) => {
      await pick(sheet, "With no move", /^The game ends/);
      await pick(sheet, "Takebacks", /^If we agree/);
      await pick(sheet, "head start", "North");
      await pick(sheet, "How many corners", "2");
      await table.assertAccessible();
    },
    "South",
    "North",
  );
  await table.play("d3");
  await table.press("Take back");
  await table.reload();
  await table.says(/North, may D3 be taken back\?/);
  assert.equal(await table.button("No, it stays").and(table.page.locator(":focus")).count(), 1);
  await table.page.keyboard.press("s");
  await table.says(/South \(Dark\) 4, North \(Light\) 3. North, may D3/);
  await table.press("No, it stays");
  assert.deepEqual([await table.transcript(), await table.nameOf("h8")], ["d3", "H8, light"]);

  await table.menu("This game", "Our agreement");
  assert.match(await table.sheet.innerText(), /ends as soon as.*asked first.*North starts with 2 corners/s);
  await table.button("Dark: South").waitFor();
  await table.assertAccessible();
  await table.closeSheets();
  await table.newGame(undefined, "North", "Guest");
  assert.equal(await table.nameOf("a1"), "A1, empty");
  await table.newGame(undefined, "South", "North");
  await table.says(/South’s turn/);
  assert.equal(await table.nameOf("a1"), "A1, light");
});

test("names stay text in any script, and long ones keep the layout", async ({ site }) => {
  const table = await site.open("", { viewport: { width: 375, height: 667 } });
  const before = await table.square("h8").boundingBox();
  const markup = `<img src=x onerror=alert(1)>${"W".repeat(32)}`;
  await table.menu("This game", "Our agreement");
  for (const [chair, name] of [
    ["Dark: Guest", markup],
    ["Light: Guest", "جارة 隣人 🌻"],
  ]) {
    await table.follow(chair);
    await table.choose(name);
  }
  await table.closeSheets();
  await table.play("d3");
  assert.ok((await table.status()).includes(`${markup} played D3`));
  await table.says(/\u2068جارة 隣人 🌻\u2069’s turn/);
  assert.equal(await table.element.locator("img").count(), 0);
  assert.deepEqual(await table.square("h8").boundingBox(), before);
  const { x, width } = await table.element.locator(".seat.light").boundingBox();
  assert.ok(x + width <= 375);
});

test("the stop time comes even if the tablet slept, and stopping names no winner", async ({ site }) => {
  const prepare = (context) => context.clock.install({ time: new Date("2030-05-01T14:00:00Z") });
  const table = await site.open("", { prepare, timezoneId: "UTC" });
  await table.newGame(async (sheet) => {
    await sheet.getByLabel("Agree on a time to stop").check();
    await sheet.getByLabel("Stop at").fill("15:00");
  });
  await table.play("d3");
  await table.page.clock.fastForward("50:00");
  assert.doesNotMatch(await table.status(), /agreed to stop/);
  await table.press("Sketch");
  await table.says(/On the sketch/);
  await table.press("Compare");
  await table.play("c3e3");
  await table.sheet.waitFor();
  await table.page.clock.setSystemTime(new Date("2030-05-01T17:00:00Z"));
  await table.page.clock.runFor(10_000);
  await table.sheet.getByText("time you agreed to stop").waitFor();
  await table.closeSheets();
  await table.element.locator("[data-note=stop]").waitFor();
  await table.press("Close sketch");
  await table.says(/time you agreed to stop/);
  assert.deepEqual(await table.element.locator(".actions button").allTextContents(), [
    "Stop here",
    "Put aside",
    "Play on",
  ]);
  const events = await table.recordEvents();
  await table.press("Stop here");
  await table.says(/unfinished practice game/);
  assert.doesNotMatch(await table.element.locator(".main").innerText(), /wins/i);
  assert.equal((await events())[0].detail.outcome, "unfinished");
});

test("show me first names the line, and a second tap plays", async ({ site }) => {
  const table = await site.open();
  await table.newGame((sheet) =>
    sheet.getByRole("group", { name: "Help for Dark", exact: true }).getByLabel("Show me first").check(),
  );
  await table.touch("d3");
  await table.reload();
  await table.says(/down column D, ending at your D5. Tap D3 again/);
  assert.equal(await table.transcript(), "");
  await table.square("d3").press("Escape");
  await table.says(/Dark’s turn/);
  await table.touch("d3");
  await table.touch("d3");
  await table.touch("c3");
  assert.equal(await table.transcript(), "d3c3");
});

test("a player who flips by hand is shown the lines that they missed", async ({ site }) => {
  const table = await site.open("#moves=c4c3f5c5b5f4");
  await table.menu("This game", "Our agreement");
  await table.sheet.getByText("Help for each player").click();
  await table.sheet.getByRole("group", { name: "Help for dark" }).getByLabel("I flip them myself").check();
  await table.closeSheets();
  await table.play("d3d4e4");
  assert.deepEqual([await table.nameOf("d4"), await table.nameOf("c4")], ["D4, dark", "C4, light"]);
  await table.press("Done");
  await table.says(/Still to turn over: diagonally down and left, ending at your B5/);
  await table.square("c4").press("m");
  await table.says(/Still to turn over/);
  await table.play("c4");
  await table.says(/Light’s turn/);
});

test("the end gives a card, and a rematch swaps colors and keeps the tally", async ({ site }) => {
  const table = await site.open();
  const card = table.element.locator(".result");
  const counts = () => card.locator(".count").allTextContents();
  await table.newGame(undefined, "North");
  await table.play(WIPE_OUT);
  await table.says(/North wins, 13 to 0/);
  await card.waitFor();
  assert.deepEqual(await counts(), ["13", "0"]);
  await card.getByText("Games won: North 1, Light 0.").waitFor();
  const offers = await table.element.locator(".actions button").allTextContents();
  assert.deepEqual(offers, ["Swap and play", "Talk it over", "Take back", "New game", "More"]);
  await table.assertAccessible();

  await table.press("Take back");
  assert.equal(await card.count(), 0);
  await table.play(WIPE_OUT.slice(-2));
  await table.press("Swap and play");
  await table.play(WIPE_OUT);
  await table.says(/Dark wins.*North has no disc/);
  await table.reload();
  await card.getByRole("heading", { name: "Dark wins" }).waitFor();
  await card.getByText("Games won: Dark 1, North 1.").waitFor();
});
