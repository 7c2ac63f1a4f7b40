import assert from "node:assert/strict";
import { boardPixels, colorsOn, contrast, settled } from "./board-harness.js";
import { RELEASE_ONLY, test } from "./fixtures.js";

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

/** Notes the square of every canvas that is cleared for painting, and counts the frames asked for. */
function watchPainting() {
  const { clearRect } = CanvasRenderingContext2D.prototype;
  const layers = [...document.querySelector("reversi-table").shadowRoot.querySelectorAll(".pieces .layer")];
  const request = requestAnimationFrame;
  Object.assign(window, { painted: [], frameCount: 0 });
  CanvasRenderingContext2D.prototype.clearRect = function (...box) {
    window.painted.push({ width: this.canvas.width, index: layers.indexOf(this.canvas.parentNode) });
    clearRect.apply(this, box);
  };
  window.requestAnimationFrame = (draw) => {
    window.frameCount += 1;
    return request(draw);
  };
}

test("discs turn outward on small layers unless motion is reduced, and no frame is drawn while idle", async ({
  site,
}) => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const table = await site.open(`#position=${"-".repeat(26)}XOOO-----XO${"-".repeat(27)}X`, { reducedMotion });
    await settled(table);
    await table.page.clock.install();
    await table.page.clock.pauseAt(Date.now() + 60_000);
    await table.page.evaluate(watchPainting);
    await table.play("g4");
    await table.page.clock.runFor(1000);
    const { painted, frameCount } = await table.page.evaluate("({ painted, frameCount })");
    const { width } = await table.square("a1").boundingBox();
    assert.deepEqual(new Set(painted.map((each) => each.width)), new Set([width]));
    // Without motion, a frame or two may still go to measuring the panel or timing a sound.
    assert.equal(frameCount > 10, reducedMotion === "no-preference");
    if (frameCount > 10) {
      const [f4, e4, d4] = [29, 28, 27].map((square) => painted.findLastIndex(({ index }) => index === square));
      assert.ok(0 < f4 && f4 < e4 && e4 < d4);
    }
    await table.page.clock.runFor(60_000);
    const soon = await table.page.evaluate("frameCount");
    await table.page.clock.runFor(60_000);
    assert.equal(await table.page.evaluate("frameCount"), soon);
  }
});

test("repainting only what changed gives the same picture as painting afresh", async ({ site }) => {
  const table = await site.open();
  for (const moves of ["d3", "c3b3b2f5a3a1c1"]) {
    await table.play(moves);
    const repainted = await boardPixels(table);
    await table.reload();
    assert.ok((await boardPixels(table)) === repainted, `after ${moves}`);
  }
});
