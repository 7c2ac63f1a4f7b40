// What a move costs the main thread, animation included, beside what one costs in chessground.
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { ROOT } from "../setup/shell.js";

/** @import { Browser } from "playwright-core" */

export const TABLET = { viewport: { width: 768, height: 1024 }, deviceScaleFactor: 2, hasTouch: true };
const GAME =
  "f5f4e3d2e2f6d3c5d6c4e6c2f3f1c1d1e1b1c3b4b6g4b5a6a5a4a3a2g2f2b3f7c6h3g5h6d7g6g3a7h5c7c8e7f8e8d8g7h8h7g8b7h1h4h2g1b8b2a8a1";
/** An opening with two captures, played again and again. */
const CHESS = "e2e4 e7e5 g1f3 b8c6 d2d4 e5d4 f3d4 g8f6 b1c3 f8b4".split(" ");
const CHESSGROUND = join(ROOT, "node_modules/@lichess-org/chessground");
const CHESS_SIDE = 744;
const WATCHED_MS = 1000;

/** @param {Browser} browser */
async function tablet(browser) {
  const page = await browser.newPage({ ...TABLET, serviceWorkers: "block" });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  };
  /** The main thread's milliseconds over the second after a tap. @type {(x: number, y: number) => Promise<number>} */
  const costOfTap = async (x, y) => {
    const before = await busy();
    await page.touchscreen.tap(x, y);
    await pause(WATCHED_MS);
    return (await busy()) - before;
  };
  return { page, costOfTap };
}

/**
 * @param {Browser} browser
 * @param {string} url
 */
async function reversi(browser, url) {
  const { page, costOfTap } = await tablet(browser);
  await page.goto(url);
  /** @param {number} turn */
  return async (turn) => {
    const played = GAME.slice(0, 2 * turn + 2);
    const box = await page.locator(`[data-square="${played.slice(-2)}"]`).boundingBox();
    const cost = box && (await costOfTap(box.x + box.width / 2, box.y + box.height / 2));
    const transcript = await page.evaluate('document.querySelector("reversi-table").transcript');
    if (!cost || transcript !== played) throw new Error(`The tap did not play ${played.slice(-2)}.`);
    return cost;
  };
}

/**
 * With its own pieces and default animation. Only the tap that moves a piece is counted, not the one that picks it.
 * @param {Browser} browser
 * @param {string} url of the server, which is asked for nothing
 */
async function chessground(browser, url) {
  const { page, costOfTap } = await tablet(browser);
  await page.setContent(`<body style="margin: 0"><div style="width: ${CHESS_SIDE}px; height: ${CHESS_SIDE}px"></div>`);
  for (const name of ["base", "brown", "cburnett"]) {
    await page.addStyleTag({ path: join(CHESSGROUND, `assets/chessground.${name}.css`) });
  }
  await page.route("**/chessground.js", (route) =>
    route.fulfill({
      path: join(CHESSGROUND, "dist/chessground.min.js"),
      headers: { "access-control-allow-origin": "*" },
    }),
  );
  await page.evaluate(`import("${url}chessground.js").then(({ Chessground }) => {
    window.ground = Chessground(document.querySelector("div"));
  })`);
  /** @type {(square: string) => [number, number]} */
  const center = (square) => [
    ((square.charCodeAt(0) - 96.5) * CHESS_SIDE) / 8,
    ((8.5 - Number(square[1])) * CHESS_SIDE) / 8,
  ];
  /** @param {number} turn */
  return async (turn) => {
    const move = CHESS[turn % CHESS.length] ?? "";
    if (turn % CHESS.length === 0) await page.evaluate('ground.set({ fen: "start", lastMove: undefined })');
    await pause(300);
    await page.touchscreen.tap(...center(move.slice(0, 2)));
    await pause(300);
    const cost = await costOfTap(...center(move.slice(2)));
    if ((await page.evaluate('ground.state.lastMove?.join("")')) !== move) throw new Error(`No move ${move}.`);
    return cost;
  };
}

/**
 * The two boards take turns, so that whatever else the machine is doing falls on both.
 * @param {Browser} browser
 * @param {string} url
 */
export async function measureMoves(browser, url) {
  const [playOurs, playTheirs] = [await reversi(browser, url), await chessground(browser, url)];
  const costs = { ours: /** @type {number[]} */ ([]), theirs: /** @type {number[]} */ ([]) };
  for (let turn = 0; turn < GAME.length / 2; turn += 1) {
    costs.theirs.push(await playTheirs(turn));
    costs.ours.push(await playOurs(turn));
  }
  for (const context of browser.contexts()) await context.close();
  return costs;
}
