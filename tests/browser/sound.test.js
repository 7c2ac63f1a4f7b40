import assert from "node:assert/strict";
import { test } from "./fixtures.js";
import { DARK_PASSES, WIPE_OUT } from "./harness.js";

/** Notes each sound that is started: a knock or a chime, and its pitch in semitones. */
function listen() {
  const { start } = AudioBufferSourceNode.prototype;
  window.heard = [];
  AudioBufferSourceNode.prototype.start = function (when) {
    const samples = this.buffer.getChannelData(0);
    const kind = samples.some((sample) => sample > 0.1) && this.buffer.duration > 0.5 ? "chime" : "knock";
    window.heard.push(`${kind} ${Math.round(12 * Math.log2(this.playbackRate.value))}`);
    start.call(this, when);
  };
  const { createBuffer } = AudioContext.prototype;
  AudioContext.prototype.createBuffer = function (...shape) {
    window.audible = true;
    return createBuffer.apply(this, shape);
  };
}

async function open(site, fragment, script = () => {}) {
  const prepare = (context) => Promise.all([context.addInitScript(listen), context.addInitScript(script)]);
  const table = await site.open(fragment, { prepare });
  await table.square("a1").press("Shift");
  return table;
}

/** A sound starts just after the frame that shows its move. */
async function soundsOf(table, move) {
  await table.play(move);
  return table.page.evaluate(async () => {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 20)));
    return window.heard.splice(0);
  });
}

test("a move knocks and ticks once for each flip; a refusal, a pass and the end have sounds of their own", async ({
  site,
}) => {
  const table = await open(site, `#moves=${WIPE_OUT.slice(0, -2)}`);
  await table.page.waitForFunction("window.audible");
  assert.deepEqual(await soundsOf(table, "a1"), ["knock -6", "knock -6"]);
  const ticks = ["knock 10", "knock 11", "knock 12", "knock 13", "knock 14"];
  assert.deepEqual(await soundsOf(table, "c5"), ["knock 0", ...ticks, "chime 0", "chime 4", "chime 7", "chime 12"]);

  const other = await open(site, `#moves=${DARK_PASSES.slice(0, -2)}`);
  await other.page.waitForFunction("window.audible");
  assert.deepEqual(await soundsOf(other, "c1"), ["knock 0", "knock 10", "chime 5", "chime 0"]);
});

test("two taps mute it, which lasts; spoken moves silence it", async ({ site }) => {
  const table = await open(site, "", () => {
    speechSynthesis.getVoices = () => [{ lang: "en-US", localService: true, voiceURI: "" }];
    speechSynthesis.speak = () => {};
    window.SpeechSynthesisUtterance = class {};
  });
  await table.page.waitForFunction("window.audible");
  await table.openSheet("More");
  await table.press("Sound");
  await table.closeSheets();
  assert.deepEqual(await soundsOf(table, "d3"), []);
  await table.reload();
  await table.menu("Settings");
  assert.equal(await table.sheet.getByLabel(/^Sound/).isChecked(), false);
  await table.sheet.getByLabel(/^Sound/).check();
  await table.closeSheets();
  assert.equal((await soundsOf(table, "c3")).length, 2);
  await table.menu("Settings");
  await table.sheet.getByLabel(/^Speak the moves/).check();
  await table.closeSheets();
  assert.deepEqual(await soundsOf(table, "c4"), []);
});

test("a board in someone else's page is silent until asked", async ({ site }) => {
  const table = await open(site, "", () =>
    addEventListener("DOMContentLoaded", () => document.querySelector("reversi-table").removeAttribute("data-home")),
  );
  await table.openSheet("More");
  assert.equal(await table.button("Sound").getAttribute("aria-pressed"), "false");
  assert.equal(await table.page.evaluate("window.audible"), undefined);
  await table.press("Sound");
  await table.closeSheets();
  await table.page.waitForFunction("window.audible");
  assert.equal((await soundsOf(table, "d3")).length, 2);
});
