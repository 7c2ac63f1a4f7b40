import assert from "node:assert/strict";
import { test } from "./fixtures.js";
import { WIPE_OUT } from "./harness.js";

async function switchOn(table, ...labels) {
  await table.menu("Settings");
  for (const label of labels) await table.sheet.getByLabel(label).check();
}

test("face to face turns the far player's panel, and A1 stays top left", async ({ site }) => {
  const table = await site.open();
  await switchOn(table, /^Face to face/);
  await table.reload();
  const far = table.element.locator(".far", { has: table.page.locator(".seat.light") });
  const [panel, a1, h8] = await Promise.all(
    [far, table.square("a1"), table.square("h8")].map((each) => each.boundingBox()),
  );
  assert.equal(await far.evaluate((seat) => getComputedStyle(seat).transform), "matrix(-1, 0, 0, -1, 0, 0)");
  assert.ok(panel.y < a1.y && a1.y < h8.y && a1.x < h8.x && a1.width >= 72);
  await table.play("d3");
  assert.match(await far.innerText(), /Your turn/);
});

test("large discs and high contrast change the check, and last", async ({ site }) => {
  const table = await site.open();
  const picture = (selector) => table.element.locator(selector).evaluate((canvas) => canvas.toDataURL());
  await switchOn(table);
  await table.sheet.getByText("Can you both tell these apart?").waitFor();
  const samples = [await picture(".sample")];
  for (const label of [/^Large discs/, /^High contrast/]) {
    await table.sheet.getByLabel(label).check();
    // New colors reach the swatches by a transition, and the sample after that.
    const changed = (before) => {
      const root = document.querySelector("reversi-table").shadowRoot;
      const [sample, felt] = [root.querySelector(".sample"), root.querySelector(".swatches .felt")];
      if (felt.getAnimations().length > 0) return false;
      const corner = sample.getContext("2d").getImageData(0, 0, 1, 1).data.slice(0, 3);
      const now = sample.toDataURL();
      return getComputedStyle(felt).color === `rgb(${corner.join(", ")})` && !before.includes(now) && now;
    };
    samples.push(await (await table.page.waitForFunction(changed, samples)).jsonValue());
  }
  assert.equal(new Set(samples).size, 3);
  await table.assertAccessible();
  await table.reload();
  await switchOn(table);
  assert.equal(await picture(".sample"), samples[2]);
});

function mockVoices(local) {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const voices = [{ name: "remote", lang: "en-US", localService: false, default: true }, ...local];
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ voice, text }) => window.spoken.push(`${voice.name}: ${text}`);
}

test("moves are spoken on request, by a voice on the device", async ({ site }) => {
  const local = [{ name: "local", lang: "en-GB", localService: true }];
  const table = await site.open("", { prepare: (context) => context.addInitScript(mockVoices, local) });
  await table.play("d3");
  await switchOn(table, /^Speak the moves/);
  await table.closeSheets();
  await table.play("c3");
  const spoken = await table.page.evaluate(() => window.spoken);
  assert.deepEqual(spoken, ["local: Light played C3, flipping D4. Dark 3, Light 3. Dark’s turn."]);
});

test("with only remote voices nothing is spoken, and the sheet says why", async ({ site }) => {
  const table = await site.open("", { prepare: (context) => context.addInitScript(mockVoices, []) });
  await switchOn(table, /^Speak the moves/);
  await table.sheet.getByText("no voice of its own").waitFor();
  await table.closeSheets();
  await table.play("d3");
  assert.deepEqual(await table.page.evaluate(() => window.spoken), []);
});

test("the screen stays awake during a game, and no longer", async ({ site }) => {
  const mockLock = () => {
    window.locks = 0;
    const request = async () => {
      window.locks += 1;
      return { release: () => window.locks-- };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  };
  const table = await site.open("", { prepare: (context) => context.addInitScript(mockLock) });
  assert.equal(await table.page.evaluate("locks"), 0);
  await table.play(WIPE_OUT.slice(0, -2));
  await table.page.waitForFunction("locks === 1");
  await table.play(WIPE_OUT.slice(-2));
  assert.equal(await table.page.evaluate("locks"), 0);
});
