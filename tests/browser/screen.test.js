import assert from "node:assert/strict";
import { inspect } from "./fit.js";
import { test } from "./fixtures.js";
import { FULL_GAME, WIPE_OUT } from "./harness.js";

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

test("a note is never cut off, and the backup's waits for the next game and for the live board", async ({ site }) => {
  const table = await site.open("#theme=loud&rules=odd");
  await table.play(FULL_GAME);
  await table.press("Swap and play");
  await table.button("Save a backup").waitFor();
  await table.page.setViewportSize({ width: 375, height: 667 });
  assert.deepEqual((await table.element.evaluate(inspect)).faults, []);
  await table.menu("This game", "Sketch");
  await table.button("Close sketch").waitFor();
  assert.equal(await table.button("Save a backup").isVisible(), false);
  await table.press("Close sketch");
  await table.button("Save a backup").waitFor();
});

test("on a tablet a note leaves the board where it is, and closing it keeps the focus", async ({ site }) => {
  const table = await site.open("#theme=loud");
  const before = await table.square("h8").boundingBox();
  await table.button("Close this note").press("Enter");
  await table.page.keyboard.press("Enter");
  assert.equal(await table.transcript(), "d3");
  assert.deepEqual(await table.square("h8").boundingBox(), before);
});
