// What the tests of advice, the review and the opponent share.
import assert from "node:assert/strict";
import { wordsIn } from "../../scripts/words/in-node.js";
import { MERITS } from "../node/coach/claims.js";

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
    sheet
      .getByRole("group", { name: "Who may ask for advice" })
      .getByRole("radio", { name: who })
      .dispatchEvent("click"),
  );

/** The longest question and the longest explanation that the coach has in this language. */
export async function longestCard(language) {
  const t = await wordsIn(language);
  const facts = {
    rival: "G7",
    other: "Good neighbor",
    square: "H8",
    count: 12,
    against: 14,
    line: "G7, E3, H4, H3, H8",
  };
  const longest = (texts) => texts.reduce((most, text) => (text.length > most.length ? text : most));
  const ids = Object.keys(MERITS).map((kind) => `reason-${kind}`);
  const reason = longest(ids.flatMap((id) => [t(`${id}.merit`, facts), t(`${id}.fault`, facts)]));
  return { heading: longest(ids.map((id) => t(id))), message: t.join(reason, t("maxim-safe")) };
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
        // The page's own card is put back, since it holds on to its nodes.
        const own = shadowRoot.querySelector(".status");
        const longest = own.cloneNode(true);
        longest.querySelector("b").textContent = card.heading;
        longest.querySelector(".unseen + span").textContent = card.message;
        own.replaceWith(longest);
        const faults = [...shadowRoot.querySelectorAll(".panel, .words")]
          .filter((node) => node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1)
          .map((node) => `${node.className} is ${node.scrollHeight - node.clientHeight} px short: ${node.textContent}`);
        longest.replaceWith(own);
        return faults;
      },
      { heading, message },
    );
    assert.deepEqual(faults, [], `${width}x${height}`);
  }
  assert.ok((await table.element.locator(".actions button").count()) <= 5);
}
