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

/** A chapter's boards, its opening first, each with a right move and the tempting one. */
const boardsOf = (chapter) =>
  readFileSync(new URL("../../crates/learn/src/data/course.txt", import.meta.url), "utf8")
    .split("\n")
    .map((line) => line.split(" "))
    .filter(([name]) => name === chapter)
    .map(([, , , , best, tempting]) => ({ right: best.slice(0, 2), tempting: tempting.slice(0, 2) }));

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
  await table.press("Today’s puzzle");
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
  await expect(table.sheet.getByLabel("Your result", { exact: true })).toHaveValue(
    /^I solved the Reversi puzzle of .?January 5, 2027.? at the first try.\n○ ● ○ ○ ○ ○ ○$/,
  );
  await table.closeSheets();
  await table.press("Another");
  await table.says(/Puzzle · Grade 1 of 5/);
  await table.press("Leave");
  await table.says(/Dark’s turn/);
  assert.deepEqual([await table.transcript(), await heard()], ["d3c3", []]);

  await table.reload();
  await table.menu("Learn", "Today’s puzzle");
  await table.says(/Solved You can play it again/);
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
  await table.menu("Learn", "Learning: North", "Guest", "The course", "Corners");
  await table.press("Skip");
  await table.says(/Board 1 of 6/);
  await table.play(boardsOf("corners")[1].right);
  await table.press("Leave");
  await table.menu("Learn", "The course");
  await expect(hintOf(table, "Corners")).toHaveText("6 boards");
  await table.menu("Learn", "Learning: North", "Guest", "The course");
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
  await table.says(/wins, \d+ to \d+|it is a draw/);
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

test("a chapter opens with the tempting move losing, goes on after a reload, and ends with something to try", async ({
  site,
}) => {
  const table = await site.open();
  const [opening, ...boards] = boardsOf("corners");
  const solve = async ({ right }) => {
    await table.play(right);
    await table.says(`Yes, ${upper(right)}.`);
    await table.press("Next");
  };
  await table.menu("Learn");
  await table.sheet.getByRole("heading", { name: "How to play" }).waitFor();
  await table.menu("Learn", "The course", "Corners");
  await table.says(/the corner can surely wait/);
  await table.play(opening.right);
  await table.says(`This time, play ${upper(opening.tempting)}.`);
  await table.play(opening.tempting);
  await table.says(/Light takes the corner/);
  await table.assertAccessible();
  await table.press("A better move");
  await table.play(opening.right);
  await table.says(/A corner is worth more than a big flip/);
  await table.press("Now you try");
  await table.says(/Board 1 of 6/);
  await table.play(boards[0].right);
  await table.press("See why");
  await table.button(`Play out the weaker move, ${upper(boards[0].tempting)}`).waitFor();
  await table.press("Next");
  await solve(boards[1]);
  await table.press("Leave");

  await table.reload();
  await table.menu("Learn");
  await table.sheet.getByText("2 of 6").waitFor();
  await table.follow("Go on");
  await table.says(/Board 3 of 6/);
  for (const board of boards.slice(2)) await solve(board);
  await table.sheet.getByText("Before each move, glance at all four corners").waitFor();
  await table.assertAccessible();
  await table.follow("Next chapter");
  await table.says(/Squares beside a corner/);
  await table.press("Leave");
  await table.openSheet("Learn");
  await table.sheet.getByText("Chapters done: 1 of 15.").waitFor();
});

test("a mixed test names its theme only when asked for a hint", async ({ site }) => {
  const table = await site.open();
  await table.menu("Learn", "The course", "First mixed test");
  await table.says(/You are Dark. Find a sound move.$/);
  await table.press("Hint");
  await table.says(/could the other player take a corner/);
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
  const ownMovesOn = (table) => table.sheet.getByRole("button", { name: /^Your own moves/ });
  const due = Number((await ownMovesOn(tablet).textContent()).match(/\d+/)[0]);
  await ownMovesOn(tablet).click();
  for (let left = due; left > 0; left--) {
    await tablet.says(/In your game you played [A-H][1-8] here/);
    await tablet.press("Hint");
    await tablet.press("Answer");
    await tablet.play((await tablet.status()).match(/The move is (..)/)[1].toLowerCase());
    await tablet.says(/That is better than/);
    await tablet.press("Next");
  }
  await tablet.sheet.getByText("Next for you").waitFor();
  await expect(ownMovesOn(tablet)).toHaveCount(0);

  await tablet.menu("Our games");
  const [backup] = await Promise.all([tablet.page.waitForEvent("download"), tablet.press("Save a backup")]);
  const prepare = (context) => context.clock.setFixedTime(Date.now() + 24 * 3_600_000);
  const phone = await site.open("", { prepare });
  await phone.menu("Our games");
  const [chooser] = await Promise.all([phone.page.waitForEvent("filechooser"), phone.press("Restore a backup")]);
  await chooser.setFiles(await backup.path());
  await phone.sheet.getByText(/added to the shelf/).waitFor();
  await phone.menu("Learn");
  await expect(ownMovesOn(phone)).toHaveText(`Your own moves · ${due}`);
  assert.equal(readFileSync(await backup.path(), "utf8").match(/kept:learning:guest\/own-/g).length, due);
});

test("the single file shows a puzzle in Japanese with no network", async ({ site }) => {
  const page = await (await site.device({ offline: true })).newPage();
  await page.goto(`${pathToFileURL(join(DIST, "reversi-offline.html"))}#mode=puzzle&puzzle=2027-01-05&lang=ja`);
  const table = await new TablePage(page).ready();
  await table.play("h3");
  await table.says(/正解、H3です。/);
});
