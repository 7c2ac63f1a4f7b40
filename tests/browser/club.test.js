import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { WIPE_OUT } from "./harness.js";

const shows = (table, text) => expect(table.sheet.getByText(text).first()).toBeVisible();
const tab = (table, name) => table.sheet.getByRole("tab", { name }).dispatchEvent("click");
const row = (number, says = "") => new RegExp(`^Table ${number}:.*${says}`);

async function download(table, button) {
  const [file] = await Promise.all([table.page.waitForEvent("download"), table.press(button)]);
  return readFileSync(await file.path());
}

test("an evening on paper and on the tablet outlasts a closed tab, and comes back from its backup", async ({
  site,
}) => {
  const device = await site.device();
  const first = await site.tab(device);
  await first.menu("Club hour", "A list of names");
  const buffer = Buffer.from("Members\r\n\r\nName;Phone\r\nZoë;1\r\n=1+1;2\r\n<b>Al</b>;3\r\nStaff;4\r\n", "latin1");
  await first.sheet.locator("input[type=file]").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });
  await first.press("Row 6");
  await shows(first, "3 names");
  await expect(first.sheet.getByRole("cell", { name: "Staff (left out)" })).toBeVisible();
  await first.assertAccessible();
  await first.follow("Add them");
  await first.sheet.getByRole("button", { name: "Zoë", pressed: true }).waitFor();
  await first.press("Pair round 1");
  await shows(first, "sits out");
  await expect(first.sheet.getByRole("heading", { name: "Round 1" })).toBeFocused();
  await first.press("Pair round 2");
  await first.button("Earlier rounds").waitFor();
  await first.press("Undo this round");
  await first.button("Pair round 2").waitFor();
  await tab(first, "Who came");
  await first.choose("Late");
  await first.press("Seat the 2 who are waiting");

  const table = await site.tab(device);
  await table.menu("Club hour");
  await first.follow(row(1));
  const counts = first.sheet.getByLabel(/^Discs for/);
  for (const field of await counts.all()) await field.fill("40");
  await first.press("Save counts");
  await shows(first, "add up to 80");
  await first.assertAccessible();
  await counts.last().fill("");
  await first.follow("Save counts");
  await first.page.close();
  await table.follow(row(1, "won, 40 to 24"));
  await table.sheet
    .getByLabel(/^Discs for/)
    .first()
    .fill("30");
  await table.follow("Save counts");
  await table.button(row(1, "won, 34 to 30")).waitFor();
  await table.assertAccessible();

  await table.follow(row(2));
  await table.follow("Play on the tablet");
  await table.play(WIPE_OUT.slice(0, 4));
  await table.reload();
  await table.play(WIPE_OUT.slice(4));
  await table.says(/filed at table 2/);
  await table.press("Back to the round");
  await table.follow(row(2, "won, 13 to 0"));
  await table.follow("Draw");
  await table.follow("Finish the evening");
  await shows(table, "4 people, 2 games");
  const backup = { name: "backup.json", mimeType: "application/json", buffer: await download(table, "Save a backup") };
  await table.closeSheets();
  await table.element.getByText(/Games won: .* 0, .* 0\. Draws: 1/).waitFor();

  const other = await site.open();
  await other.menu("Our games");
  await other.sheet.locator("input[type=file]").setInputFiles(backup);
  await shows(other, "Club hour");
  await other.menu("Club hour");
  await tab(other, "The season");
  await other.sheet.getByRole("rowheader", { name: "<b>Al</b>" }).waitFor();
  await other.assertAccessible();
  const csv = String(await download(other, "Results as CSV"));
  expect(csv).toMatch(/"Light won",".*",30,34,.*\r\n.*"Draw"/);
  expect(csv).toMatch(/"'=1\+1"/);
});

test("a tournament gives a forfeit in one tap, and ends with its winner", async ({ site }) => {
  const table = await site.open();
  await table.menu("Club hour", "A list of names");
  await table.sheet.getByLabel("Type or paste the names").fill("Lee, Ann\nDay, Bo\nFox, Cy\nKim, Di");
  await table.sheet.getByLabel("with the last cell first").check();
  await table.follow("Add them");
  await tab(table, "Round 1");
  await table.follow("Run a tournament");
  await table.follow("Start and pair");
  await tab(table, "Who came");
  await table.press("Ann Lee");
  await tab(table, "Round 1");
  await table.press(/^Give .* the win/);
  await shows(table, "Ann Lee is not ticked in, and would miss the next round.");
  for (const next of ["Pair round 2", "Finish the evening"]) {
    await expect(table.button(/Enter result/)).toHaveCount(1);
    await table.follow(/^Table \d:.*Enter result/);
    await table.sheet.getByRole("button", { name: /won Dark$/ }).dispatchEvent("click");
    await expect(table.button(/Enter result/)).toHaveCount(0);
    await table.button(next).waitFor();
    if (next.startsWith("Pair")) await table.press(next);
  }
  await expect(table.button(/^Pair round/)).toHaveCount(0);
  await table.follow(/^First place/);
  await expect(table.sheet.getByRole("cell", { name: "by forfeit, against Ann Lee" })).toBeVisible();
  await table.assertAccessible();
});
