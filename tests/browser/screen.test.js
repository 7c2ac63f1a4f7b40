import assert from "node:assert/strict";
import { inspect } from "./fit.js";
import { expect, test } from "./fixtures.js";
import { DARK_PASSES, FULL_GAME, WIPE_OUT } from "./harness.js";

test("squares are large, nothing scrolls, and turning the tablet keeps the game", async ({ site }) => {
  const table = await site.open(`#moves=${WIPE_OUT}`, { deviceScaleFactor: 2 });
  for (const [width, height, least] of [
    [768, 1024, 72],
    [1024, 768, 72],
    [640, 640, 48],
    [375, 667, 40],
    [667, 375, 40],
  ]) {
    await table.page.setViewportSize({ width, height });
    await table.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    assert.ok((await table.square("h8").boundingBox()).width >= least, `${width}x${height}`);
    const faults = await table.element.evaluate(({ shadowRoot }) => {
      const outside = [...shadowRoot.querySelectorAll("button, .board, .seat")].filter((node) => {
        const { left, top, right, bottom } = node.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      });
      const scrolling = [document.documentElement, shadowRoot.querySelector(".words")].filter(
        (node) => node.scrollHeight > node.clientHeight || node.scrollWidth > node.clientWidth,
      );
      const canvas = shadowRoot.querySelector("canvas");
      const blurred = canvas.width === 2 * canvas.getBoundingClientRect().width ? [] : [canvas];
      return [...outside, ...scrolling, ...blurred].map((node) => node.outerHTML.slice(0, 80));
    });
    assert.deepEqual(faults, [], `${width}x${height}`);
    assert.ok((await table.element.locator(".actions button").count()) <= 5);
    assert.equal(await table.transcript(), WIPE_OUT);
  }
});

test("a note is never cut off, and the next game begins with no word about backups", async ({ site }) => {
  const table = await site.open("#theme=loud&rules=odd", { viewport: { width: 375, height: 667 } });
  await table.play(FULL_GAME);
  await table.press("Swap and play");
  await table.openSheet("More");
  await table.follow("Our games");
  await table.sheet.getByRole("button", { name: "Save a backup" }).waitFor();
  await table.closeSheets();
  await expect(table.element.locator(".note")).toHaveCount(2);
  assert.deepEqual((await table.element.evaluate(inspect)).faults, []);
});

test("the seats show whose turn it is, and the status shows only what they cannot", async ({ site }) => {
  const table = await site.open("#moves=d3");
  const shown = table.element.locator(".status > :not(.unseen)").filter({ hasText: /\S/ });
  assert.equal(await table.status(), "Dark played D3, flipping D4. Dark 4, Light 1. Light’s turn.");
  await expect(shown).toHaveCount(0);
  await table.play("d3");
  assert.equal(await table.status(), "D3 is already taken. Light’s turn.");
  await expect(shown).toHaveText("D3 is already taken.");
  await table.play(DARK_PASSES.slice(2));
  await expect(shown).toHaveText("Dark has no move that flips a disc, and passes. Light’s turn again.");
});

test("a seat has its person's mark, or the computer's face", async ({ site }) => {
  const table = await site.open();
  await table.newGame(undefined, "Rosa", "Ken");
  await expect(table.element.locator(".seat .mark")).toHaveText(["R", "K"]);
  await table.play(WIPE_OUT);
  await table.press("Swap and play");
  await expect(table.element.locator(".seat .mark")).toHaveText(["K", "R"]);
  await (await site.open("#opponent=1")).element.locator(".seat.light .face").waitFor();
});

test("at twice the text size the page does not slide sideways", async ({ site }) => {
  const { page } = await site.open("", { viewport: { width: 320, height: 568 } });
  await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test("on a tablet a note leaves the board where it is, and closing it keeps the focus", async ({ site }) => {
  const table = await site.open("#theme=loud");
  const before = await table.square("h8").boundingBox();
  await table.button("Close this note").press("Enter");
  await table.page.keyboard.press("Enter");
  assert.equal(await table.transcript(), "d3");
  assert.deepEqual(await table.square("h8").boundingBox(), before);
});
