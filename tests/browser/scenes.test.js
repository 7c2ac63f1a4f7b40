// The board by itself, given scenes as a lesson or the coach gives them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { bundleWhole } from "../../scripts/build/bundle.js";
import { colorsOn, facesAt, holdAnimations, settled } from "./board-harness.js";
import { expect, test } from "./fixtures.js";
import { TablePage } from "./harness.js";

const SMALL = ["------", "------", "--OX--", "--XO--", "------", "------"].join("");
const FULL = `${"-".repeat(27)}OX------XO${"-".repeat(27)}`;
const STYLES = ["shell/themes.css", "board/board.css"].map((name) => readFileSync(`www/${name}`, "utf8")).join("");

let script;
test.beforeAll(async () => {
  [{ code: script }] = await bundleWhole("tests/browser/lone-board.js");
});

async function openBoard(site, scene, options) {
  const page = await (await site.device(options)).newPage();
  await page.setContent(`<!doctype html><style>${STYLES}</style><div class="table"></div>`);
  await page.addScriptTag({ content: script, type: "module" });
  await page.waitForFunction("window.board");
  const table = new TablePage(page, page.locator(".table"));
  table.show = (next) => page.evaluate((next) => window.board.show(next), next);
  await table.show(scene);
  return table;
}

const isSignal = ([red, green, blue]) => red > 150 && green > 170 && blue < 150;

test("36 cells make a board from a1 to f6, for the eye, the keys and a still picture", async ({ site }) => {
  const table = await openBoard(site, { cells: FULL });
  const { page, element } = table;
  const full = await element.locator(".board").boundingBox();
  await table.square("h8").focus();
  await table.show({ cells: SMALL });
  await expect(element.getByRole("button")).toHaveCount(36);
  assert.ok(Math.abs((await element.locator(".board").boundingBox()).width - full.width) < 8);
  assert.equal(await facesAt(table, 0, ["c3", "d3", "c4", "d4"]), "OXXO");

  await expect(table.square("c2")).toBeFocused();
  for (const key of ["End", "ArrowRight", ...Array(5).fill("ArrowDown")]) await page.keyboard.press(key);
  await expect(table.square("f6")).toBeFocused();
  await page.keyboard.type("g1a7b3");
  assert.deepEqual(await page.evaluate("tapped"), ["b3"]);

  const reds = await page.evaluate((cells) => {
    const pen = window.boardPicture(window.board.palette(), { cells }, { size: 200 }).getContext("2d");
    return [85, 115].map((x) => pen.getImageData(x, 85, 1, 1).data[0]);
  }, SMALL);
  assert.ok(reds[0] > 200 && reds[1] < 60, String(reds));
});

test("a hand points at a square, and stays on the board in its last corner", async ({ site }) => {
  const table = await openBoard(site, { cells: SMALL, hands: ["b2", "f6"] });
  await expect(table.element.locator(".hand")).toHaveCount(2);
  const colorAt = await colorsOn(table);
  assert.ok(isSignal(await colorAt("b2", 0.45, 0.55)));
  assert.ok(isSignal(await colorAt("f6", -0.45, -0.55)));
  await table.show({ cells: SMALL });
  await expect(table.element.locator(".hand")).toHaveCount(0);
});

const TWO_LINES = ["------", "--OOX-", "-O----", "-X----", "------", "------"].join("");
const BOTH_TURNED = ["------", "-XXXX-", "-X----", "-X----", "------", "------"].join("");

test("enclosed lines light up from end to end before they turn", async ({ site }) => {
  const table = await openBoard(site, { cells: TWO_LINES }, { reducedMotion: "no-preference" });
  await table.page.evaluate(holdAnimations);
  await table.show({ cells: BOTH_TURNED, lightsLines: true });
  const lines = table.element.locator(".lit-line");
  await expect(lines).toHaveCount(2);
  await lines.evaluateAll((all) => all.flatMap((line) => line.getAnimations()).map((growth) => growth.finish()));
  assert.equal(await facesAt(table, 700, ["b2", "c2", "d2", "b3"]), "XOOO");
  const colorAt = await colorsOn(table);
  const between = [await colorAt("d2", 0.5, -0.3), await colorAt("b3", -0.3, 0.5), await colorAt("f2", 0, -0.3)];
  assert.deepEqual(between.map(isSignal), [true, true, false]);
  assert.equal(await facesAt(table, 1179, ["c2", "d2", "b3"]), "XXX");
  await table.show({ cells: BOTH_TURNED });
  await expect(lines).toHaveCount(0);
});

test("a sequence is played out move by move, and stops when it is told to", async ({ site }) => {
  const table = await openBoard(site, { cells: SMALL }, { reducedMotion: "no-preference" });
  const { page } = table;
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.evaluate(
    (positions) => {
      Object.assign(window, { stop: new AbortController(), turning: [] });
      const show = (step) => {
        window.board.show(step);
        window.turning.push(document.querySelectorAll("[data-turning]").length);
      };
      const steps = positions.map((cells) => ({ cells }));
      window.finished = window.playOut(steps, show, window.stop.signal);
    },
    [TWO_LINES, BOTH_TURNED, TWO_LINES, SMALL],
  );
  await page.clock.runFor(1000);
  assert.deepEqual(await page.evaluate("turning"), [0, 3]);
  await settled(table);
  await page.clock.runFor(1000);
  await page.evaluate("stop.abort()");
  await page.clock.runFor(10_000);
  assert.deepEqual(await page.evaluate("Promise.all([turning, finished])"), [[0, 3, 3], false]);
});
