import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import init, { Collection, Game, read_games } from "neighborhood-reversi";

await init();

const transcripts = ({ games }) => games.map((game) => game.transcript());
const kinds = ({ problems }) => problems.map(({ cause }) => cause.kind);

test("a problem has its code, place, cause and the game up to it", () => {
  const reading = read_games("f5d6c3\nd3 c3 h8");
  const [{ partial, ...problem }] = reading.problems;
  assert.deepEqual(transcripts(reading), ["f5d6c3"]);
  assert.deepEqual(problem, {
    code: "no_flip",
    message: "Game 2, move 3: H8 flips nothing (line 2).",
    cause: { kind: "no_flip", square: "h8" },
    game: 2,
    move: 3,
    line: 2,
  });
  assert.ok(partial instanceof Game);
  assert.equal(partial.play("c4").player, "dark");
});

test("text and bytes of any origin are read", () => {
  const bytes = new TextEncoder().encode("..f5d6");
  const foreign = runInNewContext("new Uint8Array([102, 53, 100, 54])");
  for (const input of ["f5d6\ud800", bytes.subarray(2), bytes.buffer, Buffer.from("\ufefff5d6", "utf16le"), foreign]) {
    assert.deepEqual(transcripts(read_games(input)), ["f5d6"]);
  }
  assert.equal(read_games("e3", { rules: { first: "light" } }).games[0].turn(), "dark");
});

test("the user's language settles an encoding, and what no field takes is the note", () => {
  const tanaka = Buffer.from("Black: \x93\x63\x92\x86\nf5d6\n\nBlack: Bo", "latin1");
  const { games, problems } = read_games(tanaka, { language: "ja" });
  assert.equal(games[0].info().dark, "田中");
  assert.deepEqual([problems, games[0].info().note], [[], "Black: Bo"]);
});

test("no argument makes it throw", () => {
  const trap = () => assert.fail("a trap");
  const throwing = new Proxy({}, { get: trap, ownKeys: trap });
  const detached = new Uint8Array(4);
  structuredClone(detached.buffer, { transfer: [detached.buffer] });
  const wrong = [5, true, 1n, Symbol("f5"), ["f5"], {}, throwing, detached, new Proxy(new Uint8Array(2), {})];
  for (const input of [undefined, null, new Uint16Array(2), ...wrong]) {
    assert.deepEqual(kinds(read_games(input)), ["bad_argument"]);
  }
  for (const options of [5, "classic", throwing, { players: 5 }]) {
    assert.deepEqual(kinds(read_games("f5", options)), ["bad_argument"]);
  }
  for (const rules of ["chess", { first: "red" }, throwing]) {
    assert.equal(read_games("f5", { rules }).problems[0].code, "bad_rules");
  }
  assert.deepEqual(transcripts(read_games("f5", null)), ["f5"]);
});

test("input past the limit is refused, and the module goes on", () => {
  const size = Collection.max_bytes() + 1;
  for (const input of [new Uint8Array(size), " ".repeat(size), "é".repeat(size / 2 + 1)]) {
    assert.deepEqual(kinds(read_games(input)), ["too_large"]);
  }
  assert.deepEqual(transcripts(read_games("f5")), ["f5"]);
});

test("a set-up game survives export, and an unknown format is refused", () => {
  const board = `X${new Game().board().slice(1)}`;
  const game = Game.from_position(board, "light", { discs: "32_each" }, { dark: 4, light: 1 });
  game.play("e3");
  for (const format of ["ggf", "sgf", "pgn"]) {
    assert.deepEqual(read_games(game.export(format)).games[0].to_json(), game.to_json());
  }
  assert.deepEqual([game.export("transcript"), game.fits("transcript")], ["e3", false]);
  for (const format of ["doc", undefined, 1]) assert.throws(() => game.export(format), { code: "bad_format" });
});

test("a transcript is offered only for a game that it loses nothing of", () => {
  const offers = [
    "f5d6",
    "Black: Ann\nf5d6",
    '[RandomMoves "2"]\n1. f5 d6',
    "(;GM[Othello]RU[classic,first:dark]B[d4];)",
  ];
  const formats = offers.map((text) => read_games(text).games[0].export_offer().format);
  assert.deepEqual(formats, ["transcript", "ggf", "ggf", "ggf"]);
});

test("a slip's repair is offered, and applied only when asked", () => {
  const collection = new Collection();
  collection.add("Black: Ann\nf5 d6 c3 d2 c4 f4 f6 f3 e6 e7");
  while (collection.read_more() !== undefined);
  const sheet = collection.scoresheet(0);
  const [repair] = sheet.repairs();
  assert.deepEqual([repair, sheet.game().transcript()], [{ kind: "change", number: 4, square: "d3" }, "f5d6c3"]);
  assert.equal(sheet.edit(repair), true);
  collection.mend(0, sheet.game().to_json());
  assert.deepEqual([collection.problem_count(), collection.summary(0).moves], [0, 10]);
  assert.equal(collection.game(0).file_stem("2027-01-05"), "reversi-Ann-2027-01-05");
  assert.throws(() => sheet.edit({ kind: "guess" }), { code: "bad_format" });
});
