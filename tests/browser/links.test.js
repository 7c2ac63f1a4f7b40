import assert from "node:assert/strict";
import readQr from "jsqr";
import { test } from "./fixtures.js";
import { movesReach, sharedLink } from "./hosts.js";
import { shelvedIn } from "./storage-harness.js";

const NAME = "<img src=x>Zoë";

async function follow(table, link) {
  await table.page.goto(link);
  await table.page.waitForURL(link.split("#")[0]);
}

const shelf = async (table) => (await shelvedIn(table.page)).map(({ game }) => game.moves).sort();

test("two neighbors play by link, under their agreement, and a reload keeps later moves", async ({ site }) => {
  const [first, second] = [await site.open(), await site.open()];
  await first.newGame(async (sheet) => {
    await sheet.getByRole("radio", { name: /^Classic/ }).check();
    await sheet.getByRole("radio", { name: /^None/ }).check();
  }, NAME);
  await first.play("d4");
  await second.play("f5");
  await follow(second, await sharedLink(first));
  assert.deepEqual(await shelf(second), ["d4", "f5"]);
  await second.says(/Dark’s turn/);
  await follow(second, await sharedLink(first, (sheet) => sheet.getByLabel("Include our names").check()));
  await second.says(`${NAME}’s turn`);

  await second.play("d5");
  await second.element.getByText("Send a new one with your move").waitFor();
  await second.reload();
  await second.press("Take back");
  await second.says(/without takebacks/);
  await follow(first, await sharedLink(second));
  await first.says(/continues your game/);
  assert.deepEqual([await shelf(first), await first.transcript()], [["d4d5"], "d4d5"]);
});

test("an older link rewinds nothing unasked, and one that diverges opens separately", async ({ site }) => {
  const table = await site.open();
  await table.play("d3");
  const older = await sharedLink(table);
  await table.play("c3");
  const later = await sharedLink(table);
  await follow(table, older);
  assert.equal(await table.transcript(), "d3c3");
  await table.press("Open it separately");
  assert.deepEqual([await table.transcript(), await shelf(table)], ["d3", ["d3", "d3c3"]]);

  const other = await site.open(older.slice(site.url.length));
  await other.page.waitForURL(site.url);
  await other.play("e3");
  await follow(other, later);
  await other.says(/opened as a separate one/);
  assert.deepEqual(await shelf(other), ["d3c3", "d3e3"]);
});

test("a damaged link says what is wrong and changes nothing, whether opened or pasted", async ({ site }) => {
  const table = await site.open();
  await table.play("d3c3");
  const link = await sharedLink(table);
  await table.play("b3");
  // Opening Share notes how far the game has been shared.
  await sharedLink(table);
  const before = await table.stored();
  await table.page.goto(link.slice(0, -3));
  await table.element.getByText("This link is cut short").waitFor();
  await table.page.goto(link.slice(0, -1) + (link.endsWith("7") ? "8" : "7"));
  await table.element.getByText("changed or mistyped").waitFor();

  await table.menu("Share", "Open a link you were sent");
  await table.sheet.getByLabel("Paste the link here").fill(link.slice(0, -3));
  await table.press("Open the link");
  await table.sheet.getByText("This link is cut short").waitFor();
  assert.deepEqual(await table.stored(), before);
  await table.sheet.getByLabel("Paste the link here").fill(`Your move: ${link}.`);
  await table.press("Open the link");
  await table.element.getByText("from earlier in this game").waitFor();
});

test("a link whose signs arrive escaped opens all the same", async ({ site }) => {
  const [, code] = (await sharedLink(await site.open("#moves=f5d6"))).split("=");
  const table = await site.open(`#lang%3Des%26game%3d${code}`);
  await movesReach(table, 2);
  await table.page.locator('html[lang="es"]').waitFor();
});

test("the QR code holds the link, here to a position without its moves", async ({ site }) => {
  const table = await site.open("#moves=d3c3b3");
  await table.menu("Share");
  await table.sheet.getByLabel("Only this position").check();
  await table.assertAccessible();
  const { pixels, size } = await table.sheet.getByRole("img", { name: "QR code" }).evaluate((canvas) => ({
    pixels: btoa(
      Array.from(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.width).data, (byte) =>
        String.fromCharCode(byte),
      ).join(""),
    ),
    size: canvas.width,
  }));
  const scanned = readQr(new Uint8ClampedArray(Buffer.from(pixels, "base64")), size, size).data;
  assert.equal(scanned, await table.sheet.getByLabel("Link", { exact: true }).inputValue());

  const other = await site.open();
  await follow(other, scanned);
  assert.deepEqual([await other.transcript(), await other.nameOf("c3")], ["", "C3, dark"]);
  await other.says(/Light’s turn/);
});

test("a link whose reader cannot be downloaded waits in the address for a reload", async ({ site }) => {
  const link = await sharedLink(await site.open("#moves=d3c3"));
  const prepare = (context) => context.route("**/receive-*", (route) => route.abort());
  const table = await site.open(link.slice(site.url.length), { prepare });
  await table.element.getByText("That part could not be downloaded").waitFor();
  await table.page.context().unrouteAll();
  await table.reload();
  await movesReach(table, 2);
});
