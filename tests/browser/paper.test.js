import assert from "node:assert/strict";
import jsQR from "jsqr";
import { puzzles } from "neighborhood-reversi/puzzles";
import { RELEASE_ONLY, test } from "./fixtures.js";

/** Safari before 18.2 ignores `@page`, leaves margins of its own, and prints up to 7% too large. */
const AS_OLD_SAFARI =
  "@page { margin: 20mm 15mm !important } @media print { html > body > .reversi-paper.reversi-paper { zoom: 1.07 !important } }";

/** How many pages the browser's Print command would give, on A4 and on Letter, at the worst. */
async function printedPages({ page }) {
  await page.addStyleTag({ content: AS_OLD_SAFARI });
  await page.emulateMedia({ media: "print" });
  const widths = await page
    .locator(".reversi-paper :is(section, svg)")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().width));
  await page.emulateMedia({ media: null });
  const millimeters = (Math.max(...widths) / 96) * 25.4;
  assert.ok(millimeters > 170 && millimeters <= 180, `${millimeters} mm wide`);
  const counts = [];
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    counts.push(pdf.toString("latin1").match(/\/Type \/Page\b/g).length);
  }
  return counts;
}

/** What the printed QR code says. */
async function scanned({ page }) {
  const pixels = await page.locator(".reversi-paper .code").evaluate((code) => {
    const pen = new OffscreenCanvas(240, 240).getContext("2d");
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, 240, 240);
    pen.fillStyle = "#000";
    pen.scale(4, 4);
    pen.fill(new Path2D(code.getAttribute("d")));
    return [...pen.getImageData(0, 0, 240, 240).data];
  });
  return jsQR(Uint8ClampedArray.from(pixels), 240, 240).data;
}

const sizesOf = ({ page }, shape) =>
  page.locator(`.reversi-paper ${shape}`).evaluateAll((all) => all.map((each) => Number(each.getAttribute("width"))));

test("the kit prints in both sizes, with 64 pieces that fit its 64 squares", async ({ site }) => {
  const table = await site.open();
  await table.menu("Paper", "Print a paper kit");
  await table.assertAccessible();
  assert.deepEqual(await printedPages(table), [3, 3]);
  await table.sheet.getByLabel("The opening and the rules").uncheck();
  for (const [size, pages] of [
    [/^One sheet/, 2],
    [/^Large/, 9],
  ]) {
    await table.sheet.getByLabel(size).check();
    const [squares, pieces] = [await sizesOf(table, ".square"), await sizesOf(table, ".piece")];
    assert.deepEqual([squares.length, pieces.length], [64, 64]);
    assert.ok(pieces[0] < squares[0] && pieces[0] >= 0.75 * squares[0]);
    assert.deepEqual(await printedPages(table), [pages, pages]);
  }
  await table.sheet.getByLabel("6 × 6").check();
  assert.deepEqual([(await sizesOf(table, ".square")).length, (await sizesOf(table, ".piece")).length], [36, 36]);
  await table.closeSheets();
  assert.equal(await table.page.locator(".reversi-paper").count(), 0);
});

test("the position prints with the count and the turn", async ({ site }) => {
  const table = await site.open("#rules=classic&moves=d4d5e4e5c6");
  await table.menu("Paper", "Print a paper kit");
  const position = table.page.locator(".reversi-paper section").last();
  assert.match(await position.textContent(), /Dark 1, Light 4. Dark’s turn.*dark has placed 2 and light 3/);
  assert.deepEqual([await position.locator(".dark").count(), await position.locator(".light").count()], [1, 4]);
  assert.deepEqual(await printedPages(table), [4, 4]);
});

test("an invitation is remembered, copied and printed as text", async ({ site }) => {
  const table = await site.open("", { permissions: ["clipboard-read"] });
  await table.menu("Paper", "Invite a neighbor");
  await table.sheet.getByLabel("Where", { exact: true }).fill("The <hall>");
  await table.sheet.getByLabel("When", { exact: true }).fill("Friday at 2");
  await table.sheet.getByLabel("We stop at", { exact: true }).fill("3");
  await table.reload();
  await table.menu("Paper", "Invite a neighbor");
  await table.press("Copy");
  await table.sheet.getByText("is copied").waitFor();
  const copied = await table.page.evaluate(() => navigator.clipboard.readText());
  assert.match(copied, /Where: The <hall>\nWhen: Friday at 2\nWe stop at: 3$/);
  assert.match(await table.page.locator(".reversi-paper section").textContent(), /The <hall>/);
  assert.deepEqual(await printedPages(table), [1, 1]);
  await table.assertAccessible();
});

test("six puzzles print on one page with a code that can be scanned, and their answers on the next", async ({
  site,
}) => {
  const table = await site.open();
  await table.menu("Paper", "Print six puzzles");
  assert.deepEqual(await printedPages(table), [2, 2]);
  const paper = table.page.locator(".reversi-paper");
  const all = await puzzles();
  const answers = await paper.locator("li").allTextContents();
  const printed = answers.map((text) => all.find(({ id }) => text.endsWith(`#mode=puzzle&puzzle=${id}`)));
  assert.deepEqual(
    printed.map(({ grade }) => grade),
    [1, 2, 2, 3, 3, 4],
  );
  for (const [place, { board, solution }] of printed.entries()) {
    assert.ok(answers[place].startsWith(solution[0].toUpperCase()));
    assert.equal(await paper.locator("figure").nth(place).locator(".dark").count(), board.match(/X/g).length);
  }
  assert.equal(await scanned(table), `${site.url}#mode=puzzle`);
});

test("the invitation for a group leads to the game, and stays on one page however much is typed", async ({ site }) => {
  const table = await site.open("#lang=es");
  await table.press("Más");
  await table.press("Papel");
  await table.follow("Invitar a un grupo");
  assert.equal(await scanned(table), site.url);
  for (const letters of [20, 50, 120]) {
    for (const field of await table.sheet.locator("input").all()) await field.fill("W".repeat(letters));
    assert.deepEqual(await printedPages(table), [1, 1]);
  }
  await table.press("Cerrar");
  await table.follow("Invitar a un grupo");
  assert.equal(await table.sheet.locator("input").first().inputValue(), "W".repeat(120));
});

test(
  "a club of 170 prints its round on as many pages as it says, and its notice on one",
  RELEASE_ONLY,
  async ({ site }) => {
    const table = await site.open();
    const names = Array.from(
      { length: 170 },
      (_, number) => `Maximiliana Wolfeschlegelsteinhausen-Featherstone ${number}`,
    );
    await table.menu("Club hour", "A list of names");
    await table.sheet.getByLabel("Type or paste the names").fill(names.join("\n"));
    await table.follow("Add them");
    await table.press("Pair round 1");
    await table.follow("Print");
    await table.sheet.getByLabel("for the notice board").check();
    await table.sheet.getByText("16 pages").waitFor();
    assert.deepEqual(await printedPages(table), [16, 16]);
    assert.equal(await table.page.locator(".reversi-paper .slip").count(), 85);
  },
);
