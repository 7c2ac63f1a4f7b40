import { expect, test } from "./fixtures.js";
import { WIPE_OUT } from "./harness.js";
import { drained, fillAsVersion2, sample } from "./storage-harness.js";

const CODE = "2468";
const REST = /Sit down and play/;

/** A club's tablet with a game in play, which is then left out in public. */
async function publicTablet(site) {
  const context = await site.device();
  await context.clock.install();
  await fillAsVersion2(context, site.url);
  const table = await site.tab(context);
  await table.press("Close sketch");
  await table.newGame(undefined, "Zelda Private");
  await table.play("d3c3");
  await table.menu("Settings", "Public table");
  await table.sheet.getByLabel("A line under the board").fill("Tuesdays <b>at 7");
  await table.sheet.getByLabel("Staff code").fill(CODE);
  await table.sheet.getByLabel("The code again").fill(CODE);
  await table.assertAccessible();
  await table.press("Make it public");
  await table.says(/Tuesdays <b>at 7/);
  await drained(table.page);
  return table;
}

async function giveCode(table, code) {
  await table.sheet.getByLabel("Staff code").fill(code);
  await table.press("End the public table");
}

test("guests play and learn, and see and change nothing of the device by any way in", async ({ site }) => {
  const table = await publicTablet(site);
  const { page } = table;
  const before = await table.stored();
  const isClosed = async () => {
    await table.sheet.getByText("it opens no files, links or saved games").waitFor();
    await table.closeSheets();
  };
  await table.assertAccessible();
  await table.play(WIPE_OUT);
  await table.press("Talk it over");
  await table.says(/Moment 1 of/);
  await table.press("Done");
  await table.menu("This game", "Our agreement");
  await expect(table.sheet.getByRole("button", { name: /Guest/, disabled: true })).toHaveCount(2);
  await table.menu("Learn");
  await expect(table.sheet.getByText("Learning:")).toHaveCount(0);
  await table.menu("Settings");
  await table.sheet.getByLabel("Large discs").check();
  await expect(table.sheet.getByText("Public table")).toHaveCount(0);
  await table.closeSheets();

  const [{ code }] = JSON.parse(sample("version-2/links.json"));
  await page.evaluate((hash) => void Object.assign(location, { hash }), `game=${code}`);
  await isClosed();
  await table.element.evaluate((host, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "backup.json"));
    host.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, sample("version-2/backup.json"));
  await isClosed();
  await expect(table.element.evaluate((host) => host.invite("dark"))).rejects.toThrow(/public table/);

  const other = await site.tab(page.context());
  await other.says(REST);
  await expect(page.getByText("Zelda")).toHaveCount(0);
  expect(await table.stored()).toEqual(before);
});

test("an idle table asks, and then goes back to how the organizer left it", async ({ site }) => {
  const table = await publicTablet(site);
  const { clock } = table.page;
  await table.press("Small board");
  await table.button("Full board").waitFor();
  await table.play("c2");
  await table.menu("Settings");
  await table.sheet.getByRole("radio", { name: "Español" }).check();
  await table.closeSheets();
  await table.reload();
  expect(await table.transcript()).toBe("c2");

  await clock.fastForward("04:10");
  await table.sheet.getByText("¿Hay alguien?").waitFor();
  await table.press("Sigo aquí");
  await clock.fastForward("03:00");
  expect(await table.transcript()).toBe("c2");
  await clock.fastForward("02:10");
  await table.says(REST);
  await expect(table.square("h8")).toHaveCount(1);
});

test("the staff code outlasts a restart, is slow to guess, and brings back the game that was out", async ({ site }) => {
  const table = await publicTablet(site);
  await table.reload();
  await table.menu("Staff");
  for (const [code, answer] of [
    ["1111", /not the code/],
    ["2222", /not the code/],
    ["3333", /not the code. Try again in 5 s/],
    [CODE, /^Try again in \d s/],
  ]) {
    await giveCode(table, code);
    await expect(table.sheet.getByLabel("Staff code")).toHaveValue("");
    await table.sheet.getByText(answer).waitFor();
  }
  await table.page.clock.fastForward("00:06");
  await giveCode(table, CODE);
  await table.element.getByText("Zelda Private").first().waitFor();
  expect(await table.transcript()).toBe("d3c3");
});

test("without the code, staying for half an hour brings the club back", async ({ site }) => {
  const table = await publicTablet(site);
  await table.menu("Staff", "Forgot the code?");
  for (let left = 30; left > 0; left -= 1) {
    await table.sheet.getByText(`Minutes left: ${left}`).waitFor();
    await table.button("I’m still here").dispatchEvent("click");
    await table.page.clock.fastForward("01:00");
    if (left % 30 === 1) await table.page.clock.fastForward("00:20");
  }
  await table.element.getByText("Zelda Private").first().waitFor();
});

test("#public has no way out, by the staff's door or by another address", async ({ site }) => {
  const table = await site.open();
  await table.play("d3");
  await table.page.goto(`${site.url}#public`);
  await table.says(REST);
  await table.page.goBack();
  await table.menu();
  await table.button("Finish").waitFor();
  await expect(table.button("Staff")).toHaveCount(0);
  expect(await table.transcript()).toBe("");
});
