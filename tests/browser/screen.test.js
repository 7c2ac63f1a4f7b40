import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits } from "./coach-harness.js";
import { FULL_GAME, useSite, WIPE_OUT } from "./harness.js";

const site = useSite();

/** The canvas's color at a point of a square, given in squares from its center. */
async function colorAt(table, square, across = 0, down = 0) {
  const box = await table.square(square).boundingBox();
  const point = [box.x + box.width * (0.5 + across), box.y + box.height * (0.5 + down)];
  return table.element.locator(".board canvas").evaluate((canvas, [x, y]) => {
    const { left, top, width } = canvas.getBoundingClientRect();
    const ratio = canvas.width / width;
    return [...canvas.getContext("2d").getImageData((x - left) * ratio, (y - top) * ratio, 1, 1).data].slice(0, 3);
  }, point);
}

function contrast(...colors) {
  const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const light = colors.map(([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05);
  return Math.max(...light) / Math.min(...light);
}

test("squares are large, nothing scrolls, and turning the tablet keeps the game", async (t) => {
  const table = await site.open(t, `#moves=${WIPE_OUT}`, { deviceScaleFactor: 2 });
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
      const outside = [...shadowRoot.querySelectorAll("button, canvas, .seat")].filter((node) => {
        const { left, top, right, bottom } = node.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      });
      const scrolling = [document.documentElement, shadowRoot.querySelector(".talk")].filter(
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

for (const [name, fragment, options] of [
  ["light", "", {}],
  ["dark", "", { colorScheme: "dark" }],
  ["high contrast", "&theme=contrast", {}],
  ["forced colors", "", { forcedColors: "active", colorScheme: "dark" }],
]) {
  test(`${name}: dark is solid, light is open, and every shape has 3:1 contrast`, async (t) => {
    const table = await site.open(t, `#moves=d3${fragment}`, options);
    const felt = await colorAt(table, "a1");
    const [dark, ring] = [await colorAt(table, "d4"), await colorAt(table, "e5", 0.29)];
    assert.deepEqual(await colorAt(table, "e5"), felt);
    assert.ok(Math.max(...dark) < 40);
    for (const shape of [dark, ring, await colorAt(table, "c3")]) assert.ok(contrast(shape, felt) >= 3);
    assert.ok(contrast(await colorAt(table, "d3"), dark) >= 3);
    if (!options.forcedColors) await table.assertAccessible();
  });
}

test("discs turn over unless motion is reduced, and no frame is drawn while idle", async (t) => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const table = await site.open(t, "", { reducedMotion });
    await table.page.clock.install();
    await table.page.clock.pauseAt(Date.now() + 60_000);
    await table.page.evaluate(() => {
      const request = requestAnimationFrame;
      window.frameCount = 0;
      window.requestAnimationFrame = (draw) => {
        window.frameCount += 1;
        return request(draw);
      };
    });
    const frames = () => table.page.evaluate(() => window.frameCount);
    await table.play("d3");
    await table.page.clock.runFor(1000);
    const whileTurning = await frames();
    assert.equal(whileTurning > 0, reducedMotion === "no-preference");
    await table.page.clock.runFor(60_000);
    assert.equal(await frames(), whileTurning);
  }
});

test("repainting only what changed gives the same picture as painting afresh", async (t) => {
  const table = await site.open(t, "", { reducedMotion: "reduce" });
  async function picture() {
    const bytes = await table.element.locator(".board canvas").evaluate((canvas) => {
      return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.join();
    });
    return bytes.split(",");
  }
  // The browser smooths the edge of the same circle a shade differently from one time to the next.
  const SMOOTHING = 16;
  for (const moves of ["d3", "c3", "b3b2f5a3a1c1"]) {
    await table.play(moves);
    const repainted = await picture();
    await table.reload();
    const differing = (await picture()).filter((byte, index) => Math.abs(byte - repainted[index]) > SMOOTHING);
    assert.equal(differing.length, 0, `after ${moves}`);
  }
});

test("a note is never cut off, and the backup's waits while the game is talked over", async (t) => {
  const table = await site.open(t, "#theme=loud&rules=odd");
  await table.play(FULL_GAME);
  await table.button("Save a backup").waitFor();
  await assertFits(table);
  await table.menu("Talk the game over");
  await table.button("Key moment").waitFor();
  assert.equal(await table.button("Save a backup").isVisible(), false);
  await table.press("Done");
  await table.button("Save a backup").waitFor();
});

test("on a tablet a note leaves the board where it is, and closing it keeps the focus", async (t) => {
  const table = await site.open(t, "#theme=loud");
  const before = await table.square("h8").boundingBox();
  await table.button("Close this note").press("Enter");
  await table.page.keyboard.press("Enter");
  assert.equal(await table.transcript(), "d3");
  assert.deepEqual(await table.square("h8").boundingBox(), before);
});
