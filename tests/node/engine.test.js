import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { Worker } from "node:worker_threads";
import init, { Game } from "neighborhood-reversi";
import { load_engine } from "neighborhood-reversi/engine";

await init();
const engine = await load_engine();
after(() => engine.close());

/** @param {string} transcript */
function gameAfter(transcript) {
  const game = new Game();
  for (const square of transcript.match(/../g) ?? []) game.play(square);
  return game;
}

const MIDGAME = "f5d6c3d3c4f4f6f3e6e7";

test("an analysis has a legal line, reports as it deepens, and leaves the game alone", async () => {
  const game = gameAfter(MIDGAME);
  /** @type {number[]} */
  const depths = [];
  const analysis = await engine.analyze(game, { depth: 6, on_progress: ({ depth }) => depths.push(depth) });
  assert.deepEqual(Object.keys(analysis).sort(), ["depth", "exact", "line", "move", "nodes", "score"]);
  assert.deepEqual([analysis.depth, analysis.exact, analysis.line[0]], [6, false, analysis.move]);
  assert.deepEqual(depths, [1, 2, 3, 4, 5, 6]);
  assert.equal(game.transcript(), MIDGAME);
  assert.deepEqual(await engine.analyze(game.to_json(), { depth: 6 }), analysis);
  for (const square of analysis.line) game.play(square);
});

test("every_move values each legal move, best first", async () => {
  const game = gameAfter(MIDGAME);
  const { move, moves = [] } = await engine.analyze(game, { depth: 4, every_move: true });
  assert.deepEqual(moves.map((each) => each.move).sort(), game.legal_moves().sort());
  assert.equal(moves[0].move, move);
  assert.ok(moves.every((each, index) => index === 0 || each.score <= moves[index - 1].score));
});

test("a call works on the game as it was when the call was made", async () => {
  const game = gameAfter(MIDGAME);
  const legal = game.legal_moves();
  const pending = [engine.analyze(game, { depth: 5 }), engine.analyze(game, { depth: 5 })];
  game.undo();
  const [first, second] = await Promise.all(pending);
  assert.deepEqual(second, first);
  assert.ok(legal.includes(second.move));
});

test("a time limit ends a search that would run for years, with a legal move", async () => {
  for (const ms of [0, 5, 100]) {
    for (const game of [new Game("classic"), gameAfter(MIDGAME)]) {
      const before = process.cpuUsage();
      const { move, exact } = await engine.analyze(game, { ms, exact: true });
      assert.ok(game.legal_moves().includes(move) && !exact);
      // Processor time, with room to spare, so that a busy machine cannot fail this.
      assert.ok(process.cpuUsage(before).user / 1000 < 2 * ms + 500);
    }
  }
});

test("the fixed bench visits the same nodes as it does natively, within 64 MiB", async () => {
  const recorded = readFileSync(new URL("../../crates/engine/tests/bench_nodes.txt", import.meta.url), "utf8");
  assert.equal(await engine.request("bench"), Number(recorded));
  for (let empties = 60, game = new Game(); game.turn(); empties--) {
    game.play((await engine.analyze(game, { depth: empties > 30 ? 2 : 9 })).move);
  }
  assert.ok(Number(await engine.request("memory_bytes")) <= 64 * 2 ** 20);
});

test("aborting rejects a running, a waiting and an unstarted call, and the next one works", async () => {
  const game = gameAfter(MIDGAME);
  const [running, waiting] = [new AbortController(), new AbortController()];
  const on_progress = () => {
    waiting.abort();
    running.abort(new Error("enough"));
  };
  const [, , , next] = await Promise.all([
    assert.rejects(engine.analyze(game, { exact: true, signal: running.signal, on_progress }), /enough/),
    assert.rejects(engine.analyze(game, { exact: true, signal: waiting.signal }), { name: "AbortError" }),
    assert.rejects(engine.choose(game, { level: 8, signal: AbortSignal.abort() }), { name: "AbortError" }),
    engine.analyze(game, { depth: 3 }),
  ]);
  assert.equal(next.depth, 3);
});

test("a worker that dies is restarted and asked again, but only once", async (context) => {
  const game = gameAfter(MIDGAME);
  const expected = await engine.analyze(game, { depth: 5 });
  const post = Worker.prototype.postMessage;
  let deaths = 1;
  /** @type {(this: Worker, message: object) => void} */
  function dieOnCall(message) {
    if ("name" in message && deaths-- > 0) this.terminate();
    else post.call(this, message);
  }
  context.mock.method(Worker.prototype, "postMessage", dieOnCall);
  assert.deepEqual(await engine.analyze(game, { depth: 5 }), expected);
  deaths = 2;
  await assert.rejects(engine.analyze(game, { depth: 5 }), { code: "engine_failed" });
  assert.deepEqual(await engine.analyze(game, { depth: 5 }), expected);
});

test("every level plays a legal move, and a seed repeats it", async () => {
  const game = gameAfter(MIDGAME);
  for (const level of [1, 2, 3, 4, 5, 6, 7, 7.2, 7.4, 7.6, 7.8, 8]) {
    const move = await engine.choose(game, { level, seed: 7 });
    assert.ok(game.legal_moves().includes(move));
    assert.equal(await engine.choose(game, { level, seed: 7 }), move);
  }
  const unseeded = await Promise.all(Array.from({ length: 40 }, () => engine.choose(new Game(), { level: 3 })));
  assert.ok(new Set(unseeded).size > 1);
});

test("a finished or stopped game is refused", async () => {
  const stopped = gameAfter(MIDGAME);
  stopped.stop();
  for (const game of [stopped, gameAfter("e6f4e3f6g5d6e7f5c5")]) {
    await assert.rejects(engine.analyze(game, { depth: 1 }), { code: "game_over" });
    await assert.rejects(engine.choose(game, { level: 1 }), { code: "game_over" });
  }
});

test("bad arguments are refused with a reason", async () => {
  const game = new Game();
  /** @type {any} */
  const loose = engine;
  const refusal = (/** @type {RegExp} */ message) => ({ code: "bad_format", message });
  for (const options of [
    { ms: Number.NaN },
    { ms: "5" },
    { average_ms: -1 },
    { depth: 0 },
    { depth: 2.5 },
    { nodes: -1 },
    { exact: 1 },
  ]) {
    await assert.rejects(loose.analyze(game, options), refusal(/must be/));
  }
  for (const level of [0, 9, 7.1, 72]) {
    await assert.rejects(loose.choose(game, { level }), refusal(/must be|Levels run from 1 to 8/));
  }
  for (const options of [{ level: "3" }, { level: 1, seed: 0.5 }, undefined]) {
    await assert.rejects(loose.choose(game, options), refusal(/must be/));
  }
  await assert.rejects(loose.choose(game, {}), refusal(/level/));
  await assert.rejects(loose.analyze(game, { time: 5 }), refusal(/is not one of/));
  await assert.rejects(loose.analyze("f5d6"), refusal(/needs a Game/));
  await assert.rejects(loose.analyze({ ...game.to_json(), moves: "a1" }), refusal(/flips nothing/));
  await assert.rejects(engine.request("fly"), refusal(/no call/));
});

test("closing rejects unfinished and later calls", async () => {
  const other = await load_engine();
  const endless = other.analyze(new Game(), { exact: true, on_progress: () => other.close() });
  await assert.rejects(endless, { code: "engine_closed" });
  await assert.rejects(other.choose(new Game(), { level: 1 }), { code: "engine_closed" });
});

test("an engine that is never closed lets Node exit", () => {
  const script = `
    import { load_engine } from "neighborhood-reversi/engine";
    const engine = await load_engine();
    console.log(engine.in_worker, (await engine.analyze(${JSON.stringify(new Game())}, { depth: 2 })).depth);`;
  const options = { cwd: new URL("../..", import.meta.url), timeout: 60_000 };
  assert.equal(String(execFileSync(process.execPath, ["--input-type=module", "-e", script], options)), "true 2\n");
});
