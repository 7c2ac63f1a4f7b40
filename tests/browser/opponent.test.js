import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "../../scripts/setup/shell.js";
import { ENGINE_WASM, holdEngine, reaches } from "./coach-harness.js";
import { RELEASE_ONLY, test } from "./fixtures.js";
import { DARK_PASSES, FULL_GAME, squaresOf, TablePage, WIPE_OUT } from "./harness.js";

/** The wipe-out, turned half round and mirrored. */
const TURNED_WINS = ["d3c5d6c3b4e3d2c4f4", "f5d6c5f6e7f4g5e6e3"];

/** For `prepare`, so that a test can skip the computer's pause. */
const ownClock = (context) => context.clock.install();
/** Runs the page's clock on for longer than the computer waits before an ordinary move. */
const passThePause = (table) => table.page.clock.runFor(1200);

/** Notes when each move is played, by the page's own clock. */
async function timeMoves({ page }) {
  await page.evaluate(() => {
    window.moves = [];
    document.addEventListener("reversi-move", ({ detail }) => window.moves.push({ ...detail, at: performance.now() }));
  });
  return () => page.evaluate(() => window.moves);
}

test("two people are the default, and their game never fetches the engine", async ({ site }) => {
  const fetched = [];
  const prepare = (context) => context.on("request", (request) => fetched.push(request.url()));
  const table = await site.open("", { prepare });
  await table.play("d3c3");
  await table.openNewGame();
  await table.follow("Start");
  assert.ok(!fetched.some((url) => ENGINE_WASM.test(url)));
});

test("a quick second tap does not play the computer's move, which comes at least 600 ms later", async ({ site }) => {
  const table = await site.open("#opponent=3");
  const moves = await timeMoves(table);
  const refused = await table.element.evaluate(({ shadowRoot }) => {
    for (const square of ["d3", "c3", "e3", "c5"]) shadowRoot.querySelector(`[data-square="${square}"]`).click();
    return [shadowRoot.host.transcript, shadowRoot.querySelector(".status").textContent];
  });
  assert.deepEqual(refused, ["d3", "One moment. Easygoing’s turn."]);
  await reaches(table, 2);
  // By now the engine is loaded, so only the pause holds the answer back.
  await table.element.getByRole("button", { name: /flips/ }).first().click();
  await reaches(table, 4);
  const played = await moves();
  assert.deepEqual(
    played.map(({ player }) => player),
    ["dark", "light", "dark", "light"],
  );
  for (const answer of [1, 3]) assert.ok(played[answer].at - played[answer - 1].at >= 600);
});

test("when the person must pass, the computer waits for that to be read, then plays on", async ({ site }) => {
  let release;
  const prepare = async (context) => {
    release = await holdEngine(context);
  };
  const table = await site.open(`#opponent=2&moves=${DARK_PASSES}`, { prepare });
  await table.says(/Dark has no move that flips a disc, and passes\. Beginner’s turn again/);
  const moves = await timeMoves(table);
  release();
  await reaches(table, 9);
  const [{ player, square, at }] = await moves();
  assert.ok(player === "light" && ["e3", "f6"].includes(square) && at >= 2000);
  await table.says(/Dark’s turn\./);
});

test("a takeback goes back to the person's own last turn", async ({ site }) => {
  for (const [moves, kept] of [
    ["d3c3", ""],
    [`${DARK_PASSES}e3`, "d3c3b3b2f5a3"],
  ]) {
    const table = await site.open(`#opponent=1&moves=${moves}`, { prepare: ownClock });
    await table.press("Take back");
    await table.says(/was taken back\..* Dark’s turn/);
    await passThePause(table);
    assert.equal(await table.transcript(), kept);
  }
});

for (const [name, interrupt] of [
  ["after a takeback", (table) => table.press("Take back")],
  ["on a new game", (table) => table.newGame()],
]) {
  test(`a late answer does not land ${name}`, async ({ site }) => {
    let release;
    const prepare = async (context) => {
      await ownClock(context);
      release = await holdEngine(context);
    };
    const table = await site.open("#opponent=4", { prepare });
    await table.play("d3");
    await interrupt(table);
    // No answer to D3 is legal after F5.
    await table.play("f5");
    release();
    await reaches(table, 2);
    await passThePause(table);
    assert.match(await table.transcript(), /^f5(f4|d6|f6)$/);
    await table.says(/\d\. Dark’s turn\.$/);
  });
}

test("a reload while it thinks does not leave the game stuck", async ({ site }) => {
  let release;
  const prepare = async (context) => {
    release = await holdEngine(context);
  };
  const table = await site.open("#opponent=3", { prepare });
  await table.play("d3");
  await table.reload();
  assert.equal(await table.transcript(), "d3");
  release();
  await reaches(table, 2);
});

test("if the engine cannot be fetched, the page says so and a retry plays on", async ({ site }) => {
  const prepare = (context) => context.route(ENGINE_WASM, (route) => route.abort(), { times: 1 });
  const table = await site.open("#opponent=3", { prepare });
  await table.play("d3");
  await table.element.getByText(/could not be loaded/).waitFor();
  assert.equal(await table.transcript(), "d3");
  await table.press("Try again");
  await reaches(table, 2);
  assert.equal(await table.element.locator(".note").count(), 0);
});

test("after its script could not be fetched, trying again plays on", async ({ site }) => {
  const table = await site.open("#opponent=3", { serviceWorkers: "block" });
  await table.page.route("**/*.js*", (route) => route.abort());
  await table.play("d3");
  await table.press("Try again");
  await table.button("Try again").waitFor();
  await table.page.unrouteAll();
  await table.press("Try again");
  await reaches(table, 2);
});

test("a stalled download is spoken of, given up, and taken up when the network returns", async ({ site }) => {
  const prepare = async (context) => {
    await ownClock(context);
    await context.route(ENGINE_WASM, () => {}, { times: 2 });
  };
  const table = await site.open("#opponent=3", { prepare, serviceWorkers: "block" });
  const { page } = table;
  const requestedOn = (cause) => Promise.all([page.waitForRequest(ENGINE_WASM), cause()]);
  await requestedOn(() => table.play("d3"));
  await page.clock.runFor(3500);
  await table.element.getByText(/still downloading: 0 kB/).waitFor();
  await page.clock.runFor(12_000);
  await table.element.getByText(/could not be loaded/).waitFor();
  await requestedOn(() => page.clock.runFor(10_000));
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await reaches(table, 2);
  assert.equal(await table.element.locator(".note").count(), 0);
});

test("the sheet names every level, starts gently, and offers either color", async ({ site }) => {
  const table = await site.open();
  await table.press("Computer");
  const tiles = table.sheet.locator(".tile");
  await tiles.first().waitFor();
  assert.equal(await tiles.count(), 12);
  assert.match(await table.sheet.getByRole("button", { pressed: true }).textContent(), /Beginner/);
  assert.equal(await table.sheet.getByRole("checkbox", { name: /Practice/ }).isChecked(), false);
  await table.assertAccessible();
  assert.doesNotMatch(await table.sheet.innerText(), /\d/);
  assert.equal(await tiles.locator(".face").count(), 12);
  await table.press("Club captain");
  await table.sheet.getByRole("radio", { name: "Light" }).check();
  await table.press("Start");
  await table.says(/Club captain played .*Light’s turn/);
});

test("in practice the coach asks before the computer answers, and the game is marked as helped", async ({ site }) => {
  const table = await site.open(`#opponent=7.4&opponent-side=dark&moves=${WIPE_OUT.slice(0, -4)}`);
  await table.menu("This game");
  await table.sheet.getByRole("checkbox", { name: /Practice/ }).check();
  await table.closeSheets();
  await table.play("f5");
  await table.says(/Try again\? F5 loses at once: Contender ends the game with C5/);
  await table.assertAccessible();
  await table.press("Show me");
  await table.says(/After F5, Contender wins, 13 to 0/);
  await table.press("Try again");
  await table.says(/F5 was taken back/);
  assert.match(await table.element.locator(".seat.light").textContent(), /Helped/);
  await table.play("f5");
  await table.press("Keep my move");
  await reaches(table, 9);
});

test("as dark it opens, and it waits while a sketch lies over the game", async ({ site }) => {
  const table = await site.open("#opponent=1&opponent-side=dark", { prepare: ownClock });
  await reaches(table, 1);
  await table.page.clock.pauseAt(Date.now() + 60_000);
  await table.element.evaluate(({ shadowRoot }) => {
    shadowRoot.querySelector('[aria-label*="flips"]').click();
    shadowRoot.querySelector('[data-action="sketch"]').click();
  });
  await table.button("Close sketch").waitFor();
  await table.page.clock.resume();
  await passThePause(table);
  assert.equal(squaresOf(await table.transcript()).length, 2);
  await table.press("Close sketch");
  await reaches(table, 3);
});

test("the strongest level plays a game out, in the single file with no network", RELEASE_ONLY, async ({ site }) => {
  const file = pathToFileURL(join(DIST, "reversi-offline.html"));
  const page = await (await site.device({ offline: true })).newPage();
  await page.goto(`${file}#opponent=8&moves=${FULL_GAME.slice(0, 108)}`);
  const table = await new TablePage(page).ready();
  for (;;) {
    await table.says(/Dark’s turn|wins|draw/);
    if (!/Dark’s turn/.test(await table.status())) break;
    await table.element.getByRole("button", { name: /flips/ }).first().click();
  }
  await table.button("Swap and play").waitFor();
});

test("after three wins in a row, the next opponent is offered", async ({ site }) => {
  const table = await site.open(`#opponent=3&moves=${WIPE_OUT.slice(0, -2)}`);
  await table.play("c5");
  await table.says(/wins/);
  for (let game = 0; game < 2; game += 1) {
    assert.equal(await table.element.locator(".note").count(), 0);
    await table.page.goto(`${site.url}?${game}#opponent=3&moves=${TURNED_WINS[game].slice(0, -2)}`);
    await (await table.ready()).play(TURNED_WINS[game].slice(-2));
    await table.says(/wins/);
  }
  await table.element.getByText(/Three wins in a row.*Good neighbor/).waitFor();
  await table.press("Play Good neighbor");
  await table.element.locator(".seat.light", { hasText: "Good neighbor" }).waitFor();
});
