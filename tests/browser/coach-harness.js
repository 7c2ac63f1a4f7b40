// What the tests of advice, the review and the opponent share.
import assert from "node:assert/strict";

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

/** The longest question and the longest explanation that the coach has in this language. */
export async function longestCard(language) {
  const { reasons, proof, line } = (await import(`../../www/features/coach/words/${language}.js`)).default;
  const facts = { rival: "G7", other: "Good neighbor", square: "H8", count: 12, against: 14 };
  facts.line = line(["G7", "E3", "H4", "H3", "H8"]);
  const longest = (texts) => texts.reduce((most, text) => (text.length > most.length ? text : most));
  const all = Object.values(reasons);
  return {
    heading: longest(all.map(({ ask }) => ask)),
    message: longest(all.flatMap(({ merit, fault, why }) => [merit, fault].map((say) => `${say(facts)} ${why}`))),
    proof: longest(Object.values(proof)),
  };
}

const SIZES = [
  [375, 667],
  [844, 390],
  [1024, 768],
  [768, 1024],
];

/** At each size and in a wide font, the card needs no scrolling, and there are five buttons at most. */
export async function assertFits(table, { heading, message }) {
  await table.element.evaluate(({ shadowRoot }) => {
    shadowRoot.querySelector(".table").style.fontFamily = "DejaVu Sans, Verdana, sans-serif";
  });
  for (const [width, height] of SIZES) {
    await table.page.setViewportSize({ width, height });
    await table.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const faults = await table.element.evaluate(
      ({ shadowRoot }, card) => {
        shadowRoot.querySelector(".status b").textContent = card.heading;
        shadowRoot.querySelector(".status").lastChild.textContent = card.message;
        return [...shadowRoot.querySelectorAll(".panel, .words")]
          .filter((node) => node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1)
          .map((node) => `${node.className} is ${node.scrollHeight - node.clientHeight} px short: ${node.textContent}`);
      },
      { heading, message },
    );
    assert.deepEqual(faults, [], `${width}x${height}`);
  }
  assert.ok((await table.element.locator(".actions button").count()) <= 5);
}
