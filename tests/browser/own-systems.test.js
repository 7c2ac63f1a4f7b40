// People's own keyboards, scripts, printers and languages.
import assert from "node:assert/strict";
import { test } from "./fixtures.js";

/** A classic game that lacks only H2, between שרה (dark) and דוד (light, who wins). */
const HEBREW_NAMES = "1y00v1xhj1mRgQTJa6Sq3xMteam63qfbjZSApHQJQyUxMnzEUGUVUrGTwnQ63kfoqPY";

test("moves can be typed and read out on any keyboard layout", async ({ site }) => {
  const table = await site.open();
  const session = await table.page.context().newCDPSession(table.page);
  const type = async (...keys) => {
    for (const [key, code] of keys) await session.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
  };
  const [russian, french, dvorak] = [
    [
      ["в", "KeyD"],
      ["3", "Digit3"],
    ],
    [
      ["c", "KeyC"],
      ['"', "Digit3"],
    ],
    [
      ["b", "KeyN"],
      ["3", "Digit3"],
    ],
  ];
  await type(...russian, ...french, ...dvorak);
  assert.equal(await table.transcript(), "d3c3b3");
  await type(["д", "KeyL"]);
  await table.says(/^Dark played B3/);
  await type(["?", "Digit7"]);
  await table.says(/^Arrow keys move/);
});

test("two Hebrew names keep their places in the status and the tally", async ({ site }) => {
  const table = await site.open("", { reducedMotion: "reduce" });
  await table.element.evaluate((host, link) => host.open_link(link), HEBREW_NAMES);
  /** The names, words and numbers of a line, as they are drawn from left to right. */
  const drawn = (selector) =>
    table.element.locator(selector).evaluate(({ childNodes }) => {
      const text = [...childNodes].find((node) => node instanceof Text && node.data.trim());
      return [...text.data.matchAll(/[\p{L}\p{N}]+/gu)]
        .map(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          return { word, x: range.getBoundingClientRect().x };
        })
        .sort((a, b) => a.x - b.x)
        .map(({ word }) => word)
        .join(" ");
    });
  await table.square("a1").press("s");
  assert.match(await drawn(".status > :last-child"), /^Dark שרה \d+ Light דוד \d+ /);
  await table.play("h2");
  assert.match(await drawn(".result p"), /^Games won שרה \d דוד \d$/);
});

test("the browser's Print has the board, the names and the count on one page, either way up", async ({ site }) => {
  const table = await site.open("#moves=d3", { viewport: { width: 1366, height: 768 } });
  await table.page.emulateMedia({ media: "print" });
  const board = await table.element.locator(".board").elementHandle();
  // What an A4 sheet gives. No script runs between the screen's layout and the paper's.
  await table.page.evaluate(() => {
    HTMLElement.prototype.setAttribute = CSSStyleDeclaration.prototype.setProperty = () => {};
  });
  for (const [width, height] of [
    [718, 1047],
    [1047, 718],
  ]) {
    await table.page.setViewportSize({ width, height });
    for (const part of [board, ...(await table.element.locator(".seat, .status").all())]) {
      const box = await part.boundingBox();
      assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height);
    }
    assert.equal(await table.button("More").isVisible(), false);
  }
});

test("the page's title, its language and its notes follow the board's language", async ({ site }) => {
  const table = await site.open("#lang=es&theme=loud");
  const page = () => table.page.evaluate(() => [document.documentElement.lang, document.title]);
  const note = (text) => table.element.locator(".note", { hasText: text }).waitFor();
  await note("No se pudo usar la opción «theme». Debe ser");
  assert.deepEqual(await page(), ["es", "Neighborhood Reversi: un juego para dos"]);
  await table.page.goto(`${site.url}#lang=ja&theme=loud`);
  await note("オプション「theme」");
  assert.deepEqual(await page(), ["ja", "Neighborhood Reversi：ふたりのリバーシ"]);
  await table.page.goto(`${site.url}#theme=loud`);
  await note("The “theme” option");
  assert.deepEqual(await page(), ["en", "Neighborhood Reversi"]);
});
