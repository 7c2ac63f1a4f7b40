// The first download reads JSON with the browser's parser, and the whole table with Rust's. They must agree.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as whole from "../../generated/shelf/shelf.js";
import * as first from "../../generated/table/table.js";

const read = (path) => readFileSync(new URL(path, import.meta.url));
first.initSync({ module: read("../../generated/table/table_bg.wasm") });
whole.initSync({ module: read("../../generated/shelf/shelf_bg.wasm") });
const VERSION_1 = JSON.parse(read("../samples/version-1/storage.json"));
const LIVE_KEY = `reversi:game:${JSON.parse(VERSION_1["reversi:board:/#0"]).game}`;

function open({ Table }, options, entries = VERSION_1) {
  const texts = new Map(Object.entries(entries));
  const asked = new Set();
  const cache = {
    get: (key) => asked.add(key) && texts.get(key),
    put: (key, text) => Boolean(texts.set(key, text)),
    find: () => [],
    count: () => 0,
    isSaved: () => true,
    isWaiting: false,
  };
  return { table: Table.open(JSON.stringify({ "storage-key": "/#0", ...options }), cache), texts, asked };
}

test("a board in plain play looks the same in both, and after it is handed over", () => {
  for (const key of ["/#0", "flipping", "preview", "consent"]) {
    const [small, large, other] = [
      open(first, { "storage-key": key }),
      open(whole, { "storage-key": key }),
      open(whole, {}, {}),
    ];
    other.table.take_over(small.table.hand_over());
    assert.equal(small.table.snapshot(), large.table.snapshot());
    assert.deepEqual(JSON.parse(other.table.snapshot()).live, JSON.parse(large.table.snapshot()).live);
  }
});

test("anything more is left to the whole table, with nothing changed", () => {
  const boards = ["sketch", "walk", "editor"].map((key) => ({ "storage-key": key }));
  for (const options of [...boards, { mode: "lesson" }, { rules: "modern" }]) {
    assert.equal(open(first, options).table, undefined);
    assert.deepEqual(open(first, options).asked, open(first, options).asked, "a second try needs no new row");
    assert.ok(open(whole, options).table);
  }
  const { table, texts } = open(first, {});
  for (const intent of ['"sketch"', '{"tap":"z9"}', '{"tap":3}', '{"consent":1}', "null", "[]", "{"]) {
    assert.equal(table.send(intent), undefined);
  }
  assert.deepEqual(Object.fromEntries(texts), VERSION_1);
});

test("a damaged game is not read as a sound one", () => {
  for (const [good, bad] of [
    ['"counts":true', '"counts":"yes"'],
    ['"counts":true,', ""],
    ['"version":1', '"version":2'],
    ['"series":', '"series":-'],
    ['"dark":0', '"dark":0.5'],
    ['"takebacks":"free"', '"takebacks":"often"'],
    ["f5f6e6f4", "f5f6e6a1"],
  ]) {
    const entries = { ...VERSION_1, [LIVE_KEY]: VERSION_1[LIVE_KEY].replace(good, bad) };
    assert.equal(open(first, {}, entries).table, undefined, bad);
    assert.equal(JSON.parse(open(whole, {}, entries).table.snapshot()).notice.kind, "unreadable", bad);
  }
});

test("fields from a later release survive a move", () => {
  const later = VERSION_1[LIVE_KEY].replaceAll('"marks":true', '"marks":true,"later":{"a":[1.5]}');
  const { table, texts } = open(first, {}, { ...VERSION_1, [LIVE_KEY]: later });
  table.send('{"tap":"g6"}');
  const { game, terms } = JSON.parse(texts.get(LIVE_KEY));
  assert.deepEqual([game.moves, terms.help.light.later], ["f5f6e6f4g6", { a: [1.5] }]);
});
