import assert from "node:assert/strict";
import { wordsIn } from "../../scripts/words/in-node.js";
import { inspect } from "./fit.js";
import { RELEASE_ONLY, test } from "./fixtures.js";

/** Twenty moves into a classic game between two long names, with advice, and takebacks if both agree. */
const LONG_NAMES = "1O1r0QffQekSt0jyihtaUCI4dCTAM9VxDFeUx9W9bXn6sCN0xYj7DLpgEjuSdRLyoq5KaguCK22PhQ2xpK17aYaVIpCI1";
const THE_REST = "h5d8b3e6b4b2e8f7g7f8c4b1c1a4b8g6a1a3a5b5c6f3h6h7g2b7g8d7h8f1a7h1c8g3g1f2a6d1e1a2a8h3h4h2";

const UPRIGHT = [
  [320, 568],
  [360, 610],
  [390, 844],
  [768, 1024],
  [1024, 1366],
];
const SIZES = [...UPRIGHT, ...UPRIGHT.map(([width, height]) => [height, width]), [640, 640]];
/** The narrowest, the lowest, a phone on its side, and the hall's tablet. */
const HARDEST = [
  [320, 568],
  [568, 320],
  [844, 390],
  [1024, 768],
];

const action = (table, id) => table.element.locator(`[data-action="${id}"]`);
const press = async (table, id, then) => {
  await action(table, id).dispatchEvent("click");
  await action(table, then).waitFor();
};

async function openLesson(table) {
  await table.element.evaluate((host) => host.setAttribute("mode", "lesson"));
  await table.element.locator('[data-view="lesson"]').waitFor();
}

async function openEditor(table, lang) {
  const t = await wordsIn(lang);
  await press(table, "leave", "more");
  await action(table, "more").dispatchEvent("click");
  for (const name of [t("more-paper"), t("paper-editor-title")])
    await table.sheet.getByRole("button", { name }).dispatchEvent("click");
  await action(table, "clear").waitFor();
}

/** Each screen is reached from the one before. The board may move only for those that are `apart` from the game. */
const SCREENS = [
  { name: "the start", reach: () => {} },
  { name: "a puzzle", apart: true, reach: (table) => press(table, "puzzle", "help") },
  { name: "its hint", apart: true, reach: (table) => press(table, "help", "help") },
  { name: "the start again", reach: (table) => press(table, "leave", "puzzle") },
  { name: "a note", reach: (table) => table.element.evaluate((host) => host.open_link("damaged")) },
  { name: "a game", reach: (table) => table.element.evaluate((host, link) => host.open_link(link), LONG_NAMES) },
  { name: "a refusal", reach: (table) => table.play("a8") },
  { name: "a request", reach: (table) => press(table, "takeBack", "decline") },
  {
    name: "a sketch",
    reach: (table) => press(table, "decline", "sketch").then(() => press(table, "sketch", "leaveSketch")),
  },
  {
    name: "advice",
    reach: (table) => press(table, "leaveSketch", "advice").then(() => press(table, "advice", "thanks")),
  },
  { name: "the end", reach: (table) => table.play(THE_REST).then(() => table.element.locator(".result").waitFor()) },
  { name: "the review", apart: true, reach: (table) => press(table, "talk", "leave") },
  { name: "the lesson", apart: true, reach: openLesson },
  { name: "the editor", apart: true, reach: openEditor },
];

for (const [lang, fontSize, facing, sizes] of [
  ["es", 32, false, HARDEST],
  ["ja", 16, false, HARDEST],
  ["en", 16, true, SIZES],
  ["en", 32, false, SIZES],
  ["es", 16, false, SIZES],
  ["es", 32, true, SIZES],
  ["ja", 16, false, SIZES],
  ["ja", 32, false, SIZES],
]) {
  const marks = sizes === SIZES ? RELEASE_ONLY : {};
  const setting = `${lang}, ${fontSize} px DejaVu Sans${facing ? ", face to face" : ""}`;
  test(
    `${setting}: at ${sizes.length} sizes, nothing is cut off and the board stays still`,
    marks,
    async ({ site }) => {
      const settings = JSON.stringify({
        version: 1,
        theme: null,
        lang: null,
        face_to_face: facing,
        large_discs: false,
        speak: false,
        invitation: ["", "", ""],
      });
      const prepare = (context) =>
        context.addInitScript((text) => location.host && localStorage.setItem("reversi:settings", text), settings);
      const viewport = { width: 1366, height: 1366 };
      const table = await site.open(`#lang=${lang}`, { prepare, viewport, reducedMotion: "reduce" });
      const session = await table.page.context().newCDPSession(table.page);
      await session.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
      await table.element
        .locator(".stage")
        .evaluate(({ style }) => style.setProperty("font-family", "DejaVu Sans, Verdana"));
      await table.page.evaluate(`window.inspect = ${inspect}`);

      assert.equal(await table.element.locator("[data-facing]").count(), Number(facing));

      const faults = [];
      const places = new Map();
      for (const { name, reach, apart } of SCREENS) {
        await reach(table, lang);
        const found = await table.element.evaluate(async (host, sizes) => {
          const all = [];
          for (const [width, height] of sizes) {
            Object.assign(host.style, { width: `${width}px`, height: `${height}px` });
            all.push({ size: `${width}x${height}`, ...(await window.inspect(host)) });
          }
          return all;
        }, sizes);
        for (const { size, board, faults: here } of found) {
          if (!places.has(size)) places.set(size, board);
          if (!apart && places.get(size) !== board) here.push("the board moved");
          if (here.length > 0) faults.push(`${name} at ${size}: ${here.join(", ")}`);
        }
      }
      assert.ok(faults.length === 0, faults.join("\n"));
    },
  );
}

test("an upright phone has a seat on either side of the board, and the computer sits across under its level's name", async ({
  site,
}) => {
  const table = await site.open("#opponent=4", { viewport: { width: 390, height: 844 } });
  const parts = [".seat.light", ".board", ".seat.dark", ".status", ".actions"].map((part) =>
    table.element.locator(part),
  );
  const tops = await Promise.all(parts.map(async (part) => (await part.boundingBox()).y));
  assert.deepEqual(
    tops,
    tops.toSorted((a, b) => a - b),
  );
  assert.ok(tops[0] < 80 && tops[4] > 760);
  assert.match(await parts[0].innerText(), /^Good neighbor\s+Computer\s+2$/);
});
