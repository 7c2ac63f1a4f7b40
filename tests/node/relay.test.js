import assert from "node:assert/strict";
import { test } from "node:test";
import { memoryRelay } from "../../scripts/relay.js";
import { listen } from "../../scripts/serve.js";
import { RELEASE_ONLY } from "../marks.js";
import { startNtfy } from "../ntfy.js";

globalThis.window = globalThis;
globalThis.top = globalThis;
const { relayAt } = await import("../../www/platform/relay-address.js");

async function startRelay(t, limits) {
  const { url, close } = await listen(memoryRelay(limits));
  t.after(close);
  return { url: url.slice(0, -1) };
}

const post = ({ url }, topic, body) => fetch(`${url}/${topic}`, { method: "POST", body });

async function stored({ url }, topic, since = "all") {
  const lines = (await (await fetch(`${url}/${topic}/json?poll=1&since=${since}`)).text()).split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line).message);
}

/** Gives a function that reads the next event: its name, or a message's text. */
async function subscribe({ url }, path) {
  const reader = (await fetch(`${url}/${path}`)).body.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  return async () => {
    while (!text.includes("\n\n")) text += (await reader.read()).value;
    const [whole, name, data] = /^(?:event: (\w+)\n)?data: (.*)\n\n/.exec(text);
    text = text.slice(whole.length);
    return name ?? JSON.parse(data).message;
  };
}

async function speaksNtfy(relay) {
  const answer = await post(relay, "room", " one\n");
  const first = await answer.json();
  assert.deepEqual(Object.keys(first).sort(), ["event", "expires", "id", "message", "time", "topic"]);
  assert.deepEqual([first.message, first.expires - first.time], ["one", 12 * 3600]);
  assert.equal(answer.headers.get("access-control-allow-origin"), "*");
  await post(relay, "room", "two\nlines, 二");
  await post(relay, "other", "elsewhere");

  const both = ["one", "two\nlines, 二"];
  for (const [since, expected] of [
    ["all", both],
    ["AAAAAAAAAAAA", both],
    [first.id, both.slice(1)],
    ["latest", both.slice(1)],
  ]) {
    assert.deepEqual(await stored(relay, "room", since), expected, since);
  }
  const [catchingUp, fresh] = [
    await subscribe(relay, `room/sse?since=${first.id}`),
    await subscribe(relay, "room/sse"),
  ];
  assert.deepEqual([await catchingUp(), await catchingUp(), await fresh()], ["open", both[1], "open"]);
  await post(relay, "room", "three");
  assert.deepEqual([await catchingUp(), await fresh()], ["three", "three"]);

  const answers = [
    await post(relay, "large", "x".repeat(4095)),
    await post(relay, "large", "x".repeat(4096)),
    await post(relay, "large", Uint8Array.of(0xff, 0xfe)),
    await post(relay, "x".repeat(65), "text"),
    await fetch(`${relay.url}/room/sse?since=nonsense`),
  ];
  assert.deepEqual(
    answers.map(({ status }) => status),
    [200, 400, 400, 404, 400],
  );
}

test("the built-in relay publishes, catches up and refuses", async (t) => speaksNtfy(await startRelay(t)));

test("a real ntfy does the same", RELEASE_ONLY, async (t) => speaksNtfy(await startNtfy(t)));

test("past its limits the relay forgets the oldest messages and rooms", async (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: 1e12 });
  const relay = await startRelay(t, { messagesInRoom: 2, rooms: 2 });
  for (const [topic, text] of ["a1", "b1", "a2", "a3", "c1"]) await post(relay, topic, text);
  const all = () => Promise.all([..."abc"].map((topic) => stored(relay, topic)));
  assert.deepEqual(await all(), [["2", "3"], [], ["1"]]);
  t.mock.timers.tick(12 * 3_600_000);
  assert.deepEqual(await all(), [[], [], []]);
});

test("an address that asks too much gets a 429 that a page can read, and then its allowance back", async (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: 1e12 });
  const relay = await startRelay(t, { requestBurst: 3, requestEveryMs: 1000, listenersOfAddress: 1 });
  await subscribe(relay, "room/sse");
  assert.equal((await fetch(`${relay.url}/room/sse`)).status, 429);
  assert.equal((await post(relay, "room", "1")).status, 200);
  const refused = await post(relay, "room", "2");
  assert.deepEqual([refused.status, refused.headers.get("access-control-allow-origin")], [429, "*"]);
  t.mock.timers.tick(1000);
  assert.deepEqual(await stored(relay, "room"), ["1"]);
});

test("a relay's address is read as people type it", () => {
  for (const typed of [
    "example.org/ntfy",
    " https://EXAMPLE.org/ntfy/ ",
    "ｅｘａｍｐｌｅ．ｏｒｇ/ntfy?x#y",
    "./ntfy",
  ]) {
    assert.equal(relayAt(typed, "https://example.org/index.html"), "https://example.org/ntfy", typed);
  }
  for (const typed of [
    "",
    "my relay",
    "javascript:alert(1)",
    "a@example.org",
    "/ntfy",
    `example.org/${"x".repeat(255)}`,
  ]) {
    assert.equal(relayAt(typed), undefined, typed);
  }
});
