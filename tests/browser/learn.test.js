import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import init, { Game } from "neighborhood-reversi";
import { puzzle_for, puzzles } from "neighborhood-reversi/puzzles";
import { DIST } from "../../scripts/setup/shell.js";
import { expect, test } from "./fixtures.js";
import { TablePage, WIPE_OUT } from "./harness.js";

await init();

const upper = (square) => square.toUpperCase();
const gameOf = ({ board, turn }) => Game.from_position(board, turn);

/** The solver's part of a solution. */
function ownMoves(puzzle) {
  const game = gameOf(puzzle);
  return puzzle.solution.filter((square) => game.play(square).player === puzzle.turn);
}

/** The answers to a chapter's boards, after its worked example. */
const answersIn = (theme) =>
  readFileSync(new URL("../../crates/learn/src/data/course.txt", import.meta.url), "utf8")
    .split("\n")
    .map((line) => line.split(" "))
    .filter((words) => words[1] === theme)
    .map((words) => words[4])
    .slice(1);

const shownBoard = (table) =>
  table.element.locator("[data-square]").evaluateAll((squares) => {
    const cell = (square) => ({ dark: "X", light: "O" })[square.ariaLabel.split(", ")[1]] ?? "-";
    return squares.map(cell).join("");
  });

const hintOf = (table, row) => table.sheet.getByRole("button", { name: row, exact: true }).locator("small");

test("the day's puzzle goes by the device's own date, and leaves the live game alone", async ({ site }) => {
  // Still the 4th in London.
  const prepare = (context) => context.clock.setFixedTime(new Date("2027-01-04T20:00Z"));
  const table = await site.open("", { prepare, timezoneId: "Asia/Tokyo" });
  const puzzle = await puzzle_for("2027-01-05");
  await table.play("d3c3");
  const heard = await table.recordEvents();
  await table.menu("Learn");
  await table.assertAccessible();
  await table.press("Try it");
  await table.says(/Today’s puzzle/);
  assert.equal(await shownBoard(table), puzzle.board);
  await table.assertAccessible();

  await table.page.keyboard.type("d4");
  await table.says(/D4 is already taken/);
  await table.page.keyboard.type(puzzle.solution[0]);
  await table.says(/Solved .*It leaves no corner open. There is another tomorrow./);
  await expect(table.element.getByRole("listitem").filter({ hasText: "solved" })).toHaveText(/Tuesday, solved/);
  await table.assertAccessible();
  await table.press("Share");
  await expect(table.sheet.getByLabel("Your result")).toHaveValue(
    /^I solved the Reversi puzzle of .?January 5, 2027.? at the first try.\n○ ● ○ ○ ○ ○ ○$/,
  );
  await table.closeSheets();
  await table.press("Another");
  await table.says(/Puzzle · Grade 1 of 5/);
  await table.press("Leave");
  await table.says(/Dark’s turn/);
  assert.deepEqual([await table.transcript(), await heard()], ["d3c3", []]);

  await table.reload();
  await table.menu("Learn");
  await table.sheet.getByText("You solved it").waitFor();
});

test("left open overnight it shows the new day's puzzle, but not under someone who is solving", async ({ site }) => {
  const prepare = (context) => context.clock.install({ time: new Date("2027-01-05T23:55Z") });
  const table = await site.open("#mode=puzzle", { prepare, timezoneId: "UTC" });
  await table.press("Hint");
  await table.page.clock.fastForward("06:00");
  await table.says(/^Puzzle · /);
  assert.equal(await shownBoard(table), (await puzzle_for("2027-01-05")).board);
  await table.page.clock.fastForward("08:00:00");
  await table.says(/Today’s puzzle/);
  assert.equal(await shownBoard(table), (await puzzle_for("2027-01-06")).board);
});

test("Learn opens on whoever played last, and each person's progress is their own", async ({ site }) => {
  const table = await site.open();
  await table.newGame(undefined, "North");
  await table.menu("Learn", "Learning: North", "Guest", "Corners", "Now you try");
  await table.play(answersIn("corners")[0]);
  await table.press("Leave");
  await table.menu("Learn");
  await expect(hintOf(table, "Corners")).toHaveText("6 boards");
  for (const name of ["Learning: North", "Guest"]) await table.follow(name);
  await expect(hintOf(table, "Corners")).toHaveText("1 of 6");
});

test("an ending answers a wrong try, gives a hint and the answer, and is played out", async ({ site }) => {
  const isFit = (each) => each.goal === "win" && each.solution.length === 7 && ownMoves(each).length === 4;
  const puzzle = (await puzzles()).find(isFit);
  const table = await site.open(`#mode=puzzle&puzzle=${puzzle.id}`);
  assert.equal(await shownBoard(table), puzzle.board);
  const [answer] = puzzle.solution;
  await table.play(
    gameOf(puzzle)
      .legal_moves()
      .find((square) => square !== answer),
  );
  await table.says(/you would lose \d+ to \d+|would only draw/);
  await table.press("Hint");
  await table.says(/The move flips the framed disc on/);
  await table.press("Answer");
  await table.says(`The move is ${upper(answer)}.`);
  await table.play(ownMoves(puzzle).join(""));
  await table.says(new RegExp(`you win, \\d+ to \\d+. The key was ${upper(answer)}`));
  assert.equal(await table.transcript(), "");
});

test("an unknown id or a bad date is named, as text, beside the day's puzzle", async ({ site }) => {
  const table = await site.open("#mode=puzzle&puzzle=%3Cb%3Enope");
  await table.says(/There is no puzzle called “<b>nope”. Here is today’s/);
  await table.element.evaluate((host) => host.setAttribute("puzzle", "2027-02-30"));
  await table.says(/“2027-02-30” is not a date/);
  await table.element.evaluate((host) => host.setAttribute("puzzle", "2027-02-28"));
  await table.says(/Puzzle · Grade 5 of 5/);
  assert.equal(await shownBoard(table), (await puzzle_for("2027-02-28")).board);
});

test("a chapter goes on after a reload, and ends with something to try", async ({ site }) => {
  const table = await site.open();
  const solve = async (answer) => {
    await table.play(answer);
    await table.says(/It takes a corner/);
    await table.press("Next");
  };
  const answers = answersIn("corners");
  await table.menu("Learn", "Corners", "Now you try");
  for (const answer of answers.slice(0, 2)) await solve(answer);
  await table.press("Leave");
  await table.openSheet("Learn");
  await expect(hintOf(table, "Corners")).toHaveText("2 of 6");

  await table.closeSheets();
  await table.reload();
  await table.menu("Learn", "Corners", "Now you try");
  await table.says(/Board 3 of 6/);
  for (const answer of answers.slice(2)) await solve(answer);
  await table.sheet.getByText("Before each move, glance at all four corners").waitFor();
  await table.assertAccessible();
  await table.press("Next chapter");
  await table.sheet.getByRole("heading", { name: "Squares beside a corner" }).waitFor();
  await table.closeSheets();
  await table.press("Leave");
  await table.openSheet("Learn");
  await expect(hintOf(table, "Corners")).toHaveText("Done");
});

test("a mistake that was talked over comes back, and a backup carries it and the progress elsewhere", async ({
  site,
}) => {
  const tablet = await site.open();
  await tablet.play(WIPE_OUT);
  await tablet.press("Talk it over");
  await tablet.says(/Moment 1 of/);
  await tablet.press("Done");
  await tablet.menu("Learn");
  const due = Number((await hintOf(tablet, "From your own games").textContent()).match(/^(\d+) moments? to try/)[1]);
  await tablet.press("From your own games");
  for (let left = due; left > 0; left--) {
    await tablet.says(/In your game you played [A-H][1-8] here/);
    await tablet.press("Hint");
    await tablet.press("Answer");
    await tablet.play((await tablet.status()).match(/The move is (..)/)[1].toLowerCase());
    await tablet.says(/That is better than/);
    await tablet.press("Next");
  }
  await tablet.sheet.getByText(/will come back another day/).waitFor();

  await tablet.menu("Our games");
  const [backup] = await Promise.all([tablet.page.waitForEvent("download"), tablet.press("Save a backup")]);
  const prepare = (context) => context.clock.setFixedTime(Date.now() + 24 * 3_600_000);
  const phone = await site.open("", { prepare });
  await phone.menu("Our games");
  const [chooser] = await Promise.all([phone.page.waitForEvent("filechooser"), phone.press("Restore a backup")]);
  await chooser.setFiles(await backup.path());
  await phone.sheet.getByText(/added to the shelf/).waitFor();
  await phone.menu("Learn");
  assert.match(await hintOf(phone, "From your own games").textContent(), new RegExp(`^${due} moments? to try again`));
  assert.equal(readFileSync(await backup.path(), "utf8").match(/kept:learning:guest\/own-/g).length, due);
});

test("the single file shows a puzzle in Japanese with no network", async ({ site }) => {
  const page = await (await site.device({ offline: true })).newPage();
  await page.goto(`${pathToFileURL(join(DIST, "reversi-offline.html"))}#mode=puzzle&puzzle=2027-01-05&lang=ja`);
  const table = await new TablePage(page).ready();
  await table.play("h3");
  await table.says(/正解、H3です。/);
});
