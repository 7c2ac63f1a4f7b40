import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Game, legal_moves, new_game, perft, play, score } from "neighborhood-reversi";
import * as alone from "neighborhood-reversi/rules";

await Promise.all([init(), init(), alone.default(), alone.default()]);

const START = new Game().board();
const cyclic = {};
cyclic.rules = cyclic;
const throwing = new Proxy({}, { get: () => assert.fail("a trap"), ownKeys: () => assert.fail("a trap") });
const WRONG_TYPES = [true, 19n, Symbol("d3"), ["d3"], [], () => "d3", cyclic, throwing, new Uint8Array(1), new Date(0)];

function refuses(call, code) {
  assert.throws(call, (error) => error instanceof Error && error.code === code && /\w+ \w+/.test(error.message));
}

for (const [entry, calls] of Object.entries({ root: { legal_moves, new_game, play, score }, rules: alone })) {
  test(`the three functions of the ${entry} entry work on one default game`, () => {
    const { legal_moves, new_game, play, score } = calls;
    assert.deepEqual(legal_moves(), ["d3", "c4", "f5", "e6"]);
    assert.deepEqual(play("d3"), { square: "d3", player: "dark", flipped: ["d4"], passed: null });
    assert.deepEqual(score(), { dark: 4, light: 1 });
    refuses(() => new_game("chess"), "bad_rules");
    assert.deepEqual(score(), { dark: 4, light: 1 });
    new_game("classic");
    assert.deepEqual(legal_moves(), ["d4", "e4", "d5", "e5"]);
    refuses(() => new_game({ stuk: "pass" }), "bad_rules");
    new_game({ size: 6 });
    assert.deepEqual(legal_moves(), ["c2", "b3", "e4", "d5"]);
    assert.deepEqual(play(8), { square: "c2", player: "dark", flipped: ["c3"], passed: null });
  });
}

test("the rules alone offer nothing of the page's", () => {
  assert.deepEqual(Object.keys(alone), ["default", "legal_moves", "new_game", "play", "score"]);
});

test("a square is a name in either case, or an index", () => {
  for (const square of ["d3", "D3", 19]) assert.equal(new Game().play(square).square, "d3");
});

test("nothing else is taken for a square, and the game goes on", () => {
  const game = new Game();
  const numbers = [19.5, -1, 64, 19 + 256, 19 + 2 ** 32, Number.NaN, Number.POSITIVE_INFINITY];
  const texts = ["", "19", "d33", "d9", "i1", " d3", "é", "\ud800", "d3".repeat(1e6)];
  for (const square of [undefined, null, new String("d3"), ...numbers, ...texts, ...WRONG_TYPES]) {
    refuses(() => game.play(square), "bad_square");
    refuses(() => play(square), "bad_square");
    refuses(() => alone.play(square), "bad_square");
  }
  assert.equal(game.board(), START);
  assert.equal(game.play("d3").square, "d3");
});

test("missing rules come from the neighborhood preset", () => {
  const head_start = { player: "light", corners: 2 };
  const usual = { opening: "fixed", first: "dark", stuck: "pass", discs: "shared" };
  assert.deepEqual(new Game().rules(), usual);
  assert.deepEqual(new Game({ first: "light", head_start }).rules(), { ...usual, first: "light", head_start });
});

test("bad rules are refused, never guessed", () => {
  const headStarts = [0, 5, 1.5, "2", Number.NaN].map((corners) => ({ head_start: { player: "dark", corners } }));
  for (const rules of [
    "",
    "Classic",
    1,
    { stuk: "pass" },
    { stuck: "skip" },
    { first: 0 },
    ...[7, "6", 6.5, 262].map((size) => ({ size })),
    ...headStarts,
    ...WRONG_TYPES,
  ]) {
    refuses(() => new Game(rules), "bad_rules");
  }
});

test("a set-up position is checked", () => {
  const game = Game.from_position(`X${START.slice(1)}`, "light");
  assert.deepEqual([game.turn(), game.placed(), game.undo()], ["light", { dark: 3, light: 2 }, false]);
  assert.deepEqual(Game.from_position(START, "dark", "classic", { dark: 1, light: 3 }).placed(), { dark: 1, light: 3 });
  for (const wrong of ["", "-".repeat(64), `${START}-`, START.replace("-", "?"), 7, ...WRONG_TYPES]) {
    refuses(() => Game.from_position(wrong, "dark"), "bad_position");
    refuses(() => Game.from_position(START, wrong), "bad_position");
    refuses(() => Game.from_position(START, "dark", undefined, wrong), "bad_position");
  }
});

test("a game survives plain data, set-up, stop and all", () => {
  const game = Game.from_position(`O${START.slice(1)}`, "dark", { stuck: "ends_game" });
  game.play("d3");
  game.stop();
  for (const data of [structuredClone(game.to_json()), JSON.stringify(game)]) {
    const copy = Game.from_json(data);
    assert.deepEqual([copy.board(), copy.rules(), copy.outcome()], [game.board(), game.rules(), "unfinished"]);
    copy.resume();
    assert.deepEqual([copy.turn(), copy.transcript(), copy.undo(), copy.undo()], ["light", "d3", true, false]);
  }
});

test("damaged or newer data is refused", () => {
  const data = new Game().to_json();
  for (const wrong of [undefined, null, "{", {}, { ...data, version: 2 }, { ...data, moves: "a1" }, ...WRONG_TYPES]) {
    refuses(() => Game.from_json(wrong), "bad_format");
  }
});

test("a newer game is called newer, whatever it holds", () => {
  assert.throws(() => Game.from_json({ version: 3, rules: { later: true } }), /version 3/);
});

test("the small board has 36 cells, and as many indexes", () => {
  const game = new Game("small");
  assert.deepEqual(
    [game.board(), game.rules().size, perft(5, "small")],
    ["--------------OX----XO--------------", 6, 1364],
  );
  for (const square of [36, 63, "g1", "a7"]) refuses(() => game.play(square), "bad_square");
  assert.equal(game.play(27).square, "d5");

  const setUp = Game.from_position(game.board(), "light");
  assert.deepEqual([setUp.rules(), setUp.legal_moves()], [game.rules(), game.legal_moves()]);
  for (const each of [game, setUp]) {
    const copy = Game.from_json(each.to_json());
    assert.deepEqual([copy.rules(), copy.board()], [game.rules(), game.board()]);
  }
  refuses(() => Game.from_position(game.board(), "light", "neighborhood"), "bad_position");
  refuses(() => Game.from_position(START, "dark", "small"), "bad_position");
});
