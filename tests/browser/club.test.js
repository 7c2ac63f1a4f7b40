import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "./fixtures.js";
import { WIPE_OUT } from "./harness.js";

const shows = (table, text) => table.sheet.getByText(text).first().waitFor();
const tab = (table, name) => table.sheet.getByRole("tab", { name }).dispatchEvent("click");
const row = (number, says = "") => new RegExp(`^Table ${number}:.*${says}`);

async function download(table, button) {
  const [file] = await Promise.all([table.page.waitForEvent("download"), table.press(button)]);
  return readFileSync(await file.path());
}

test("an evening on paper and on the tablet outlasts a closed tab, and comes back from a backup", async ({ site }) => {
  const device = await site.device();
  const first = await site.tab(device);
  await first.menu("Club hour", "A list of names");
  const buffer = Buffer.from("Members\r\n\r\nName;Phone\r\nZoë;1\r\n=1+1;2\r\n<b>Al</b>;3\r\n", "latin1");
  await first.sheet.locator("input[type=file]").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });
  await shows(first, "3 names");
  await first.follow("Add them");
  await first.sheet.getByRole("button", { name: "Zoë", pressed: true }).waitFor();
  await first.assertAccessible();
  await first.press("Pair round 1");
  await shows(first, "sits out");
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
  await table.button(row(1, "won, 40 to 24")).waitFor();
  await table.assertAccessible();

  await table.follow(row(2));
  await table.follow("Play on the tablet");
  await table.play(WIPE_OUT.slice(0, 4));
  await table.reload();
  await table.play(WIPE_OUT.slice(4));
  await table.menu("Club hour", row(2, "won, 13 to 0"));
  await table.follow("Draw");
  await table.closeSheets();
  await table.element.getByText(/Games won: .* 0, .* 0\. Draws: 1/).waitFor();

  await table.menu("Our games");
  const backup = { name: "backup.json", mimeType: "application/json", buffer: await download(table, "Save a backup") };
  const other = await site.open();
  await other.menu("Our games");
  await other.sheet.locator("input[type=file]").setInputFiles(backup);
  await shows(other, "Club hour");
  await other.menu("Club hour", "People", "Late");
  await shows(other, "Won 0, lost 0");
  await other.menu("Club hour");
  await tab(other, "The season");
  await other.assertAccessible();
  const csv = String(await download(other, "Results as CSV"));
  assert.match(csv, /"Dark won",".*",40,24,.*\r\n.*"Draw"/);
  assert.match(csv, /"'=1\+1"/);
});
