// What the tests of advice, the review and the opponent share.
import assert from "node:assert/strict";
import words from "../../www/features/coach/words/en.js";

export const LONGEST_REASONS = [
  words.reason.saves_corner("G7", "H8", "G7, E3, H4, H3, H8"),
  words.reason.last_in_region("A1, B1, C1, A2 and B2"),
  words.proof.loses,
].join(" ");

export const ENGINE_WASM = /engine.*\.wasm$/;

/** Keeps the engine from arriving until the function that this gives is called. */
export async function holdEngine(context) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await context.route(ENGINE_WASM, (route) => released.then(() => route.continue()).catch(() => {}));
  return release;
}

/** Waits until the live game has this many moves. */
export const reaches = (table, moves) =>
  table.page.waitForFunction(
    (length) => document.querySelector("reversi-table").transcript.length >= length,
    2 * moves,
  );

export const allowAdvice = (table, who) =>
  table.newGame((sheet) =>
    sheet.getByRole("group", { name: "Who may ask for advice" }).getByRole("radio", { name: who }).check(),
  );

/** At each size, everything is on the screen, the words need no scrolling, and there are five buttons at most. */
export async function assertFits(table, message) {
  if (message) {
    await table.element.getByRole("status").evaluate((status, text) => {
      status.lastChild.textContent = text;
      status.dataset.form = "long";
    }, message);
  }
  for (const [width, height] of [
    [375, 667],
    [640, 640],
    [1024, 768],
    [768, 1024],
  ]) {
    await table.page.setViewportSize({ width, height });
    await table.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const faults = await table.element.evaluate(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll(".panel, .words")]
        .filter((node) => node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1)
        .map((node) => `${node.className}: ${node.textContent}`),
    );
    assert.deepEqual(faults, [], `${width}x${height}`);
  }
  assert.ok((await table.element.locator(".actions button").count()) <= 5);
}
