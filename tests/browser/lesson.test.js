import assert from "node:assert/strict";
import { expect, test } from "./fixtures.js";

const hand = (table) => table.element.locator(".hand");

test("a child who only taps where the hand points gets through it, and into a small game", async ({ site }) => {
  const table = await site.open("#mode=lesson", { prepare: (context) => context.clock.install() });
  const { page } = table;
  await expect(hand(table)).toHaveAttribute("data-place", "c2");
  await table.assertAccessible();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const tapped = [];
  while ((await table.button("Big board").count()) === 0) {
    // Long enough for light's answer, and then for the hand.
    for (const _wait of [1, 2]) await page.clock.fastForward(9000);
    tapped.push(await hand(table).getAttribute("data-place"));
    await table.play(tapped.at(-1));
    assert.ok(tapped.length < 20);
  }
  assert.equal(tapped.join(" "), "c2 b4 b2 b2 f6 f6 b1 b6 b6 c1 f4 f4 c6 b4");
  await page.clock.resume();
  await table.press("Play the computer");
  await expect(table.element.locator("[data-square]")).toHaveCount(36);
  await expect(table.element.locator(".seat.light")).toContainText("Newcomer");
  await table.menu("Learn", "The course");
  await expect(table.button("How to play")).toHaveAccessibleDescription("Done");
});

function mockVoice() {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => [{ lang: "en-US", localService: true, voiceURI: "" }];
  speechSynthesis.speak = ({ text }) => window.spoken.push(text);
}

test("it can be heard and typed, outlasts a reload, and leaves the live game alone", async ({ site }) => {
  const table = await site.open("#moves=f5", { prepare: (context) => context.addInitScript(mockVoice) });
  await table.menu("Learn", "The course", "How to play");
  await table.says(/The hand points at C2/);
  await table.button("Listen").press("Enter");
  await table.button("Skip").press("Enter");
  await table.says(/Step 2 of 7/);
  const sentences = ["Trap a light disc between two dark ones.", "A line can slant, too."];
  assert.deepEqual(await table.page.evaluate("spoken"), sentences);
  await table.page.keyboard.type("a1");
  await table.says(/A1 flips nothing/);
  await table.page.keyboard.type("b2");
  await table.says(/played B2, flipping C3 and D4.*Well done/);
  await table.reload();
  await table.says(/Step 2 of 7.*Well done/);
  await table.press("Leave");
  await table.says(/Light’s turn/);
  assert.equal(await table.transcript(), "f5");
});

test("after D3 and C3 it offers to go on from there, or to reset", async ({ site }) => {
  const table = await site.open();
  for (const [offer, transcript] of [
    ["Play on from here", "d3c3"],
    ["Reset and play", ""],
  ]) {
    await table.menu("Learn", "The course", "How to play");
    for (let step = 2; step <= 7; step += 1) {
      await table.button("Skip").press("Enter");
      await table.says(`Step ${step} of 7`);
    }
    await table.play("d3");
    await table.play("c3");
    await table.button(offer).press("Enter");
    await table.says(/Dark’s turn/);
    assert.equal(await table.transcript(), transcript);
  }
});
