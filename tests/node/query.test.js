import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { queries } from "../../www/shell/query.js";

/** A screen with one query, whose questions wait until the test answers them. */
async function screen(dependsOn) {
  const [store, life, asked, told] = [new EventTarget(), new AbortController(), [], []];
  const ask = () => new Promise((answer, fail) => asked.push({ answer, fail }));
  const change = () => store.dispatchEvent(new Event("change")) && settled();
  const opening = queries(store, life.signal, (error, retry) => told.push({ error, retry }))(ask, dependsOn);
  return { opening, life, asked, told, change };
}

test("changes during a question bring one more question, and the latest answer stands", async () => {
  const { opening, asked, change } = await screen();
  await change();
  asked[0].answer("first");
  const query = await opening;
  await change();
  await change();
  assert.deepEqual([query.value, query.loading, asked.length], ["first", true, 2]);
  asked[1].answer("stale");
  await settled();
  asked[2].answer("fresh");
  await settled();
  assert.deepEqual([query.value, query.loading, asked.length], ["fresh", false, 3]);
});

test("a failure is never an answer: the first rejects, and a later one is told until a retry works", async () => {
  const failing = await screen();
  failing.asked[0].fail(new Error("closed"));
  await assert.rejects(failing.opening, /closed/);

  const { opening, asked, told, change } = await screen();
  asked[0].answer(["a game"]);
  const query = await opening;
  await change();
  asked[1].fail("closed");
  await settled();
  assert.deepEqual([query.value, told[0].error], [["a game"], "closed"]);
  told[0].retry();
  await settled();
  asked[2].answer([]);
  await settled();
  assert.deepEqual([query.value, told[1].error], [[], undefined]);
});

test("it is asked again when what it depends on changes, and never once its screen is gone", async () => {
  let search = "";
  const { opening, life, asked, change } = await screen(() => search);
  asked[0].answer("everyone");
  const query = await opening;
  search = "Ro";
  assert.equal(query.value, "everyone");
  await settled();
  asked[1].answer("Rosa");
  await settled();
  life.abort();
  await change();
  assert.deepEqual([query.value, asked.length], ["Rosa", 2]);
});
