// The coach's calls of the first release, which `engine.request` still answers.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import init, { Game } from "neighborhood-reversi";
import { load_engine } from "neighborhood-reversi/engine";
import { RELEASE_ONLY } from "../marks.js";
import { Referee } from "./coach/referee.js";
import { checkAdvice, checkRecommendation, REASONS } from "./coach/released-claims.js";

await init();
const engine = await load_engine();
after(() => engine.close());

const FULL_GAME =
  "f5f6e6f4g6d6g4f7e8h6h5f8h7h3g8c6c7c4c5c3d3g5b4b8c2b6c8d8a6b5a4a5e7d7b7a3b3a7h4h2g7f3f2f1e3a8g3h8e1a2g1c1d2b2b1g2d1a1e2h1";

function gameOf(transcript, rules) {
  const game = new Game(rules);
  for (const square of transcript.match(/../g) ?? []) game.play(square);
  return game;
}

/** Checks the advice for this position, and the coach's view of `played` beside the best move. */
async function checkPosition(game, played, seen) {
  const before = Referee.of(game);
  const question = { game: game.to_json(), depth: before.empty.length <= 10 ? 10 : 5 };
  const analysis = await engine.analyze(game, { depth: question.depth, every_move: true });
  const advice = await engine.request("advise", question);
  const moves = [played, analysis.move];
  const { better } = played === analysis.move ? {} : await engine.request("compare", { ...question, moves });
  try {
    checkAdvice(before, analysis, advice);
    if (better) checkRecommendation(before, analysis, better);
    if (better) assert.equal(better.square, analysis.move);
  } catch (error) {
    throw new Error(JSON.stringify({ question, advice, better }), { cause: error });
  }
  for (const { kind } of [...advice.best.reasons, ...(better?.reasons ?? [])]) seen[kind] = (seen[kind] ?? 0) + 1;
  seen.positions = (seen.positions ?? 0) + 1;
}

function assertEveryKind(t, seen, least) {
  t.diagnostic(JSON.stringify(seen));
  for (const kind of Object.keys(REASONS)) assert.ok(seen[kind] >= least, kind);
}

test("every reason holds in games under all 16 rule sets", RELEASE_ONLY, async (t) => {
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
      await checkPosition(game, played, seen);
      game.play(played);
    }
  }
  await checkPosition(gameOf("e6f4e3f6g5d6e7f5"), "c5", seen);
  assertEveryKind(t, seen, 1);
});

test("the usual search proves a result near the end, and claims none in the opening", async () => {
  const advise = (moves) => engine.request("advise", { game: gameOf(FULL_GAME.slice(0, 2 * moves)).to_json() });
  assert.equal((await advise(6)).best.proof, null);
  assert.notEqual((await advise(44)).best.proof, null);
});

test("two moves that mirror each other are too close to call", async () => {
  const answer = await engine.request("compare", { game: new Game().to_json(), moves: ["d3", "e6"], depth: 4 });
  assert.deepEqual(answer, { better: null });
});

test("a bad question is refused, and the next one is answered", async () => {
  const game = gameOf("d3").to_json();
  const stopped = { ...game, stopped: true };
  for (const [name, question, code] of [
    ["advise", { game: gameOf(FULL_GAME).to_json() }, "game_over"],
    ["advise", { game: stopped }, "game_over"],
    ["advise", { game: { ...game, moves: "a1" } }, "bad_format"],
    ["compare", { game }, "bad_format"],
    ["compare", { game, moves: ["c3", "a1"], depth: 1 }, "no_flip"],
    ["review_position", { game, at: 2 }, "bad_format"],
    ["review_position", { game, at: -1 }, "bad_format"],
    ["summarize", { notes: [{}] }, "bad_format"],
  ]) {
    await assert.rejects(engine.request(name, question), { code }, name);
  }
  assert.deepEqual(await engine.request("summarize", { notes: [] }), { turning_points: [], good_moves: [], misled: 0 });
});

async function notesOn(game, from = 0) {
  const notes = [];
  for (let at = from; at <= game.transcript().length / 2; at += 1) {
    notes.push(await engine.request("review_position", { game: game.to_json(), at }));
  }
  return notes;
}

test("a review is exact from 16 empty squares, and its values add up to the result", async () => {
  const game = gameOf(FULL_GAME);
  const notes = await notesOn(game, 44);
  const { dark, light } = game.score();
  assert.deepEqual([notes.at(-1).margin, notes.at(-1).next], [dark - light, null]);
  for (const [place, { exact, margin, discs, next }] of notes.slice(0, -1).entries()) {
    const before = gameOf(FULL_GAME.slice(0, 2 * (44 + place)));
    assert.deepEqual([exact, discs, next.player], [true, before.score(), before.turn()]);
    assert.equal(notes[place + 1].margin, margin + (next.player === "dark" ? -next.loss : next.loss));
    assert.equal(next.best.square === next.square, next.loss === 0);
    checkRecommendation(Referee.of(before), await engine.analyze(before, { exact: true, every_move: true }), next.best);
  }
});

test("the review of an unfinished game proves no winner", async () => {
  const game = gameOf(FULL_GAME.slice(0, 112));
  for (const stop of [() => {}, () => game.stop()]) {
    stop();
    const notes = await notesOn(game, 50);
    assert.deepEqual(new Set(notes.slice(0, -1).map(({ next }) => next.best.proof)), new Set([null]));
  }
});

test("the move that allows a wipe-out is a turning point, and the wipe-out a good move", async () => {
  const notes = await notesOn(gameOf("e6f4e3f6g5d6e7f5c5"));
  const { turning_points, good_moves } = await engine.request("summarize", { notes });
  assert.ok(turning_points.includes(7) && good_moves.includes(8));
  assert.equal(notes.at(-1).margin, 64);
});

test("a summary weighs mistakes by what they do to the result", async () => {
  // Each is dark's margin before a move, its loss, and its edge over the best of the other moves.
  const moves = [
    [0, 0, 1],
    [0, 6, -6], // Light throws an even game away.
    [6, 0, 9], // Dark finds the one move that keeps the lead.
    [6, 4, -4], // Light slips again at once.
    [10, 12, -12], // Dark hands the lead over.
    [-2, 0, 0.5],
    [-2, 30, -30], // The next search does not bear this one out.
    [-2, 0, null], // A forced move earns no praise.
    [-2, 3, -3], // Too small for third place.
    [-5],
  ];
  const notes = moves.map(([margin, loss, edge], at) => ({
    discs: { dark: 2, light: 2 },
    margin,
    exact: false,
    ahead: null,
    discs_mislead: at % 4 === 0,
    next: loss === undefined ? null : { player: at % 2 ? "light" : "dark", square: "a1", loss, edge, explained: false },
  }));
  const summary = await engine.request("summarize", { notes });
  assert.deepEqual(summary, { turning_points: [1, 4], good_moves: [2, 5], misled: 2 });

  // A smaller find is preferred if the coach can say why it is good.
  Object.assign(notes[0].next, { edge: 4, explained: true });
  assert.deepEqual((await engine.request("summarize", { notes })).good_moves, [0, 5]);
});
