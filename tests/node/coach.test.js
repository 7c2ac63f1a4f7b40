import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import init, { Game, read_games } from "neighborhood-reversi";
import { load_engine } from "neighborhood-reversi/engine";
import { CORPUS, NEEDS_CORPUS, RELEASE_ONLY } from "../marks.js";
import { MERITS, Seen, shareOf } from "./coach/claims.js";
import { Referee } from "./coach/referee.js";

await init();
const engine = await load_engine();
after(() => engine.close());

const FULL_GAME =
  "f5f6e6f4g6d6g4f7e8h6h5f8h7h3g8c6c7c4c5c3d3g5b4b8c2b6c8d8a6b5a4a5e7d7b7a3b3a7h4h2g7f3f2f1e3a8g3h8e1a2g1c1d2b2b1g2d1a1e2h1";
const BEFORE_WIPE_OUT = "e6f4e3f6g5d6e7";

function gameOf(transcript, rules) {
  const game = new Game(rules);
  for (const square of transcript.match(/../g) ?? []) game.play(square);
  return game;
}

const hint = (game, depth) => engine.request("hint", { game: game.to_json(), depth });
const kinds = ({ reasons }) => reasons.map(({ kind }) => kind);

/** Checks the advice for this position, and every reason for and against `played` beside the best move. */
async function checkPosition(game, played, seen) {
  const before = Referee.of(game);
  const depth = before.empty.length <= 10 ? 10 : 5;
  const analysis = await engine.analyze(game, { depth, every_move: true });
  const value = (square) => analysis.moves.find(({ move }) => move === square);
  function check(square, rival, reason) {
    seen[reason.kind] = (seen[reason.kind] ?? 0) + 1;
    try {
      MERITS[reason.kind](...[square, rival].map((each) => new Seen(before, each, value(each).line)), reason);
    } catch (cause) {
      throw new Error(JSON.stringify({ game: game.to_json(), square, rival, reason }), { cause });
    }
  }

  const { moves } = await engine.compare(game, analysis.move, played, { depth });
  for (const [one, rival] of [moves, [...moves].reverse()]) {
    assert.equal(one.score, value(one.square).score);
    for (const reason of one.reasons) check(one.square, rival.square, reason);
    const [own, rivals] = [one, rival].map(({ square }) => new Seen(before, square).xCorner);
    assert.equal(kinds(one).includes("x_square"), !own && !!rivals);
  }

  const { best, candidates, equals, any_will_do } = await hint(game, depth);
  assert.deepEqual([best.square, Boolean(best.proof)], [analysis.move, analysis.exact]);
  assert.ok(candidates.includes(best.square) && candidates.length <= 3);
  assert.equal(any_will_do, equals.length + 1 === analysis.moves.length);
  for (const equal of [...equals, ...candidates]) assert.ok(analysis.score - value(equal).score <= 2);
  if (before.empty.length <= 6) {
    assert.equal(best.proof, ["loses", "draws", "wins"][before.after(best.square).result(before.turn) + 1]);
  }
  if (!best.reason) return;
  check(best.square, best.rival, best.reason);
  assert.ok(value(best.rival).score < analysis.score);
  assert.ok(shareOf(before, analysis.moves, best) <= 0.5, `${best.reason.kind} after ${game.transcript()}`);
}

function assertEveryKind(t, seen, but = []) {
  t.diagnostic(JSON.stringify(seen));
  for (const kind of Object.keys(MERITS)) assert.ok(seen[kind] || but.includes(kind), kind);
}

test("every reason holds in games under all 16 rule sets", async (t) => {
  const seen = {};
  for (let bits = 0; bits < 16; bits += 1) {
    const game = new Game({
      opening: bits & 1 ? "free" : "fixed",
      first: bits & 2 ? "light" : "dark",
      stuck: bits & 4 ? "ends_game" : "pass",
      discs: bits & 8 ? "32_each" : "shared",
    });
    // The moves owe nothing to the evaluation, so the same positions are checked whatever its weights.
    for (let count = bits; game.turn(); count += 1) {
      const legal = game.legal_moves();
      const played = legal[(count * count + bits) % legal.length];
      if (count % 2 || count > bits + 48) await checkPosition(game, played, seen);
      game.play(played);
    }
  }
  await checkPosition(gameOf(BEFORE_WIPE_OUT), "f5", seen);
  await checkPosition(gameOf(`${BEFORE_WIPE_OUT}f5`), "g4", seen);
  assertEveryKind(t, seen);
});

test("every reason holds on the small board, and a review covers it", async () => {
  const seen = {};
  for (const rules of ["small", "classic,size:6"]) {
    const game = new Game(rules);
    for (let count = 0; game.turn(); count += 1) {
      const legal = game.legal_moves();
      const played = legal[(count * count) % legal.length];
      await checkPosition(game, played, seen);
      game.play(played);
    }
    const { moves, moments } = await engine.review(game);
    assert.ok(moves.length * 2 === game.transcript().length && moments.length >= 4);
  }
  for (const kind of ["takes_corner", "keeps_corner_shut", "x_square", "fewer_replies"]) assert.ok(seen[kind], kind);
  const { moves } = await engine.compare(new Game("small"), 8, "b3", { depth: 2 });
  assert.equal(moves[0].square, "c2");
});

test("every reason holds in tournament games", { ...RELEASE_ONLY, ...NEEDS_CORPUS }, async (t) => {
  const seen = {};
  for (const played of read_games(readFileSync(join(CORPUS, "wthor", "WTH_1980.wtb"))).games.slice(0, 80)) {
    const game = new Game();
    for (const square of played.transcript().match(/../g)) {
      if (game.transcript().length >= 20) await checkPosition(game, square, seen);
      game.play(square);
    }
  }
  assertEveryKind(t, seen, ["wins_at_once", "loses_at_once"]);
});

test("a move that allows a wipe-out is called that first", async () => {
  const game = gameOf(BEFORE_WIPE_OUT);
  const safe = game.legal_moves().find((square) => square !== "f5");
  const { moves, better } = await engine.compare(game, "F5", safe, { depth: 4 });
  assert.deepEqual([moves[0].square, moves[0].score, better.square], ["f5", -64, safe]);
  assert.deepEqual(moves[1].reasons[0], { kind: "loses_at_once", reply: "c5" });
  assert.equal(game.transcript(), BEFORE_WIPE_OUT);
});

test("moves that are equal are called equal", async () => {
  const { any_will_do, equals, best } = await hint(new Game(), 6);
  assert.deepEqual([any_will_do, equals.length, best.reason], [true, 3, null]);
  const { moves, better } = await engine.compare(new Game(), 19, "e6", { depth: 4 });
  assert.deepEqual([better, moves.map(({ square }) => square), moves.flatMap(kinds)], [null, ["d3", "e6"], []]);
});

test("the usual search proves a result near the end", async () => {
  assert.notEqual((await hint(gameOf(FULL_GAME.slice(0, 88)))).best.proof, null);
});

test("a bad question is refused, and the next one is answered", async () => {
  const game = gameOf("d3");
  for (const [ask, code] of [
    [() => engine.compare(gameOf(FULL_GAME), "a1", "b1"), "game_over"],
    [() => engine.compare({ ...game.to_json(), stopped: true }, "c3", "e3"), "game_over"],
    [() => engine.compare(game, "c3", "a1"), "no_flip"],
    [() => engine.compare(game, "d3", "c3"), "occupied"],
    ...["z9", 64, 18.5, undefined, {}, 1n].map((square) => [() => engine.compare(game, "c3", square), "bad_square"]),
    [() => engine.compare(game, "c3", "e3", { depth: 0 }), "bad_format"],
    [() => engine.review(game, { player: "blue" }), "bad_format"],
    [() => engine.review({ ...game.to_json(), moves: "a1" }), "bad_format"],
    [() => engine.review(null), "bad_format"],
    [() => engine.request("review", { game: game.to_json(), appraisals: [] }), "bad_format"],
  ]) {
    await assert.rejects(ask(), { code }, String(ask));
  }
  const signal = AbortSignal.abort();
  await assert.rejects(engine.compare(game, "c3", "e3", { signal }), { name: "AbortError" });
  await assert.rejects(engine.review(game, { signal }), { name: "AbortError" });
  const { moves, moments } = await engine.review(new Game());
  assert.deepEqual([moves, moments], [[], []]);
});

test("a review gives each player their share and a habit, and is searched once", async () => {
  const game = gameOf(FULL_GAME);
  let searched = 0;
  const on_progress = () => searched++;
  const { moves, moments, standings, habits } = await engine.review(game, { on_progress });
  assert.equal(moves.map(({ square }) => square).join(""), FULL_GAME);
  for (const { square, best, loss } of moves) assert.ok(loss >= 0 && (square === best) === (loss === 0));
  for (const [at, { player, loss }] of [...moves.entries()].slice(44)) {
    assert.ok(standings[at].exact);
    assert.equal(standings[at + 1].margin, standings[at].margin + (player === "dark" ? -loss : loss));
  }
  assert.equal(standings.at(-1).margin, game.score().dark - game.score().light);

  for (const player of ["dark", "light"]) {
    const share = moments.filter((moment) => moment.player === player).map(({ kind }) => kind);
    assert.deepEqual(share.sort(), ["mistake", "mistake", "well_played"]);
    const own = await engine.review(game, { player, on_progress });
    const costliest = Math.max(...moves.filter((move) => move.player === player).map(({ loss }) => loss));
    assert.ok(own.moments.every((moment) => moves[moment.move - 1].player === player));
    assert.ok(own.moments.some((moment) => moves[moment.move - 1].loss === costliest));
    assert.deepEqual(
      Object.keys(own.habits).filter((each) => own.habits[each]),
      [player],
    );
  }

  const lesser = Object.keys(habits.light.costs).find((idea) => idea !== habits.light.idea);
  const earlier = { light: [{ [lesser]: 1 }, { [lesser]: 1 }, { parity: 1 }] };
  const { idea, earlier_games } = (await engine.review(game, { player: "light", earlier, on_progress })).habits.light;
  assert.deepEqual([idea, earlier_games], [lesser, 2]);
  assert.equal(searched, 61);

  for (const { move, square, sound, unsound, case: best } of moments.filter(({ kind }) => kind === "mistake")) {
    const legal = gameOf(FULL_GAME.slice(0, 2 * (move - 1))).legal_moves();
    assert.deepEqual([...sound, ...unsound.map((attempt) => attempt.square)].sort(), legal.sort());
    assert.ok(sound.includes(best.square) && !sound.includes(square));
  }
});

test("a game of grabbing discs is called that", async () => {
  // Level 1, which turns as many discs as it can, has dark.
  const game = gameOf("c4c3d3c5b3f4f6e3b5d2f3f2g1b4f5g3h3g4");
  const { habits, moments } = await engine.review(game);
  assert.equal(habits.dark.idea, "grabbing");
  assert.ok(habits.dark.grabbing.times >= 0.7 * habits.dark.grabbing.chances);
  assert.deepEqual(new Set(moments.map((moment) => moment.case.proof)), new Set([null]));
});

test("practice questions a costly move, and lets a sound one pass", async () => {
  const look = (moves) => engine.request("second_look", { game: gameOf(moves).to_json() });
  assert.deepEqual((await look(`${BEFORE_WIPE_OUT}f5`)).case.reason, { kind: "loses_at_once", reply: "c5" });
  for (const moves of ["", "f5", "f5d6"]) assert.equal(await look(moves), null);
});
