import assert from "node:assert/strict";
import { boardPixels, colorsOn, contrast, facesAt, holdAnimations, settled } from "./board-harness.js";
import { expect, RELEASE_ONLY, test } from "./fixtures.js";
import { until } from "./hosts.js";

for (const [name, fragment, options, open, marks = {}] of [
  ["light", "", {}, false],
  ["dark", "", { colorScheme: "dark" }, false, RELEASE_ONLY],
  ["high contrast", "&theme=contrast", {}, true, RELEASE_ONLY],
  ["forced colors", "", { forcedColors: "active", colorScheme: "dark" }, true],
]) {
  test(`${name}: dark is plain, light has a ring, and every shape has 3:1 contrast`, marks, async ({ site }) => {
    const table = await site.open(`#moves=d3${fragment}`, { deviceScaleFactor: 2, ...options });
    const colorAt = await colorsOn(table);
    const [dark, light, middle] = [await colorAt("d4"), await colorAt("e5", 0.3), await colorAt("e5")];
    assert.ok(Math.max(...dark) < 40);
    assert.ok(contrast(await colorAt("d4", 0.216), dark) < 1.2);
    for (const felt of [await colorAt("a1"), await colorAt("f4"), await colorAt("h8")]) {
      for (const shape of [dark, light, await colorAt("c3")])
        assert.ok(contrast(shape, felt) >= 3, `${shape} on ${felt}`);
    }
    if (open) assert.deepEqual(middle, await colorAt("a1"));
    else assert.ok(contrast(middle, light) < 1.2 && contrast(await colorAt("e5", 0.216), light) >= 3);
    assert.ok(contrast(await colorAt("d3"), dark) >= 3);
    if (!options.forcedColors) await table.assertAccessible();
  });
}

const LONG_LINE = `#position=${"-".repeat(26)}XOOO-----XO${"-".repeat(27)}X`;

test("discs turn outward from the placed one, with no frames from script", async ({ site }) => {
  const table = await site.open(LONG_LINE, { reducedMotion: "no-preference" });
  await table.page.evaluate(holdAnimations);
  await table.play("g4");
  const line = ["f4", "e4", "d4"];
  assert.equal(await facesAt(table, 0, line), "OOO");
  assert.equal(await facesAt(table, 265, line), "XXO");
  assert.equal(await facesAt(table, 429, line), "XXX");
  await table.page.evaluate(() => window.held.map((animation) => animation.play()));
  await settled(table);
  // A frame or two may go to measuring the panel or timing a sound.
  assert.ok((await table.page.evaluate("frameCount")) <= 4);
});

test("with reduced motion nothing turns", async ({ site }) => {
  const table = await site.open(LONG_LINE);
  await table.page.evaluate(holdAnimations);
  await table.play("g4");
  assert.equal(await facesAt(table, 0, ["f4", "e4", "d4"]), "XXX");
});

test("moves that cut into one another leave the same picture as painting afresh", async ({ site }) => {
  const table = await site.open("", { reducedMotion: "no-preference" });
  await table.play("d3c3b3b2f5a3a1c1");
  const played = await boardPixels(table);
  await table.reload();
  assert.ok((await boardPixels(table)) === played);
});

test("when the graphics process dies, the board, later discs and still pictures are painted again", async ({
  site,
  playwright,
  launchOptions,
}) => {
  // Only canvases that are on a graphics card, here a simulated one, lose their pixels.
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--ignore-gpu-blocklist", "--enable-gpu"];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  site.after(() => browser.close());
  const device = await browser.newContext({ viewport: { width: 500, height: 700 }, deviceScaleFactor: 3 });
  const table = await site.tab(device, "#moves=d3");
  const session = await browser.newBrowserCDPSession();
  async function crash(canvas) {
    await canvas.evaluate((node) => node.addEventListener("contextlost", () => node.classList.add("lost")));
    await session.send("Browser.crashGpuProcess");
    await expect(canvas).toHaveClass(/lost/);
  }
  const pixelsOf = (canvas) => canvas.screenshot().then((png) => png.toString("base64"));

  const before = await boardPixels(table);
  await crash(table.element.locator(".drawing > canvas").first());
  await until(async () => (await boardPixels(table)) === before);
  await table.play("c3");
  const colorAt = await colorsOn(table);
  assert.ok(Math.min(...(await colorAt("c3", 0.3))) > 180 && Math.max(...(await colorAt("e4"))) < 60);

  await table.openNewGame();
  const picture = table.sheet.locator(".board-picture").first();
  const drawn = await pixelsOf(picture);
  await crash(picture);
  await until(async () => (await pixelsOf(picture)) === drawn);
});

test("canvases that were wiped without a word are painted again when the page is returned to", async ({ site }) => {
  const table = await site.open("#moves=d3");
  const before = await boardPixels(table);
  await table.element.locator("canvas").evaluateAll((all) => {
    for (const canvas of all) {
      canvas.getContext("2d")?.reset();
      canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(null);
    }
  });
  assert.ok((await boardPixels(table)) !== before);
  await table.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await until(async () => (await boardPixels(table)) === before);
});
