import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "./fixtures.js";
import { FULL_GAME, squaresOf, WIPE_OUT } from "./harness.js";

const rows = (table) => table.sheet.locator(".game");
const shows = (table, text) => table.sheet.getByText(text).first().waitFor();
const file = (name, contents) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });

async function pick(table, label, files) {
  const [chooser] = await Promise.all([table.page.waitForEvent("filechooser"), table.press(label)]);
  await chooser.setFiles(files);
}

async function download(table, label) {
  const [saved] = await Promise.all([table.page.waitForEvent("download"), table.press(label)]);
  return file(saved.suggestedFilename(), await readFile(await saved.path()));
}

async function startGame(table, dark, light, moves) {
  await table.newGame(undefined, dark, light);
  await table.play(moves);
}

test("pasted games are listed, and a broken one opens up to its bad move", async ({ site }) => {
  const table = await site.open("#moves=e6");
  await table.menu("Our games", "Import games");
  await table.sheet.getByLabel("Paste or type the moves").fill(`${WIPE_OUT}\nd3 c3 h8\nf5d6c3`);
  await table.press("Read the moves");
  await shows(table, "Game 2, move 3 (line 2): H8 flips nothing.");
  await table.assertAccessible();
  await table.press("Open up to that move");
  await table.play("c4");
  assert.equal(await table.transcript(), "d3c3c4");

  await table.menu("Our games", "Import games");
  await table.press("Keep all 2 on the shelf");
  await shows(table, "2 games added to the shelf.");
  await rows(table).first().getByRole("button", { name: "Replay" }).click();
  await table.element.getByRole("slider").waitFor();
  assert.equal(await table.transcript(), "d3c3c4");
});

test("a large file is read in slices and searched", async ({ site }) => {
  const table = await site.open();
  await table.menu("Our games", "Import games");
  await table.sheet.locator("progress").evaluate((bar) => {
    window.shares = [];
    new MutationObserver(() => window.shares.push(bar.value)).observe(bar, { attributeFilter: ["value"] });
  });
  const games = `Ann;Bob;${FULL_GAME}\n`.repeat(20_000);
  await pick(table, "Choose files", [
    file("club.csv", `black;white;moves\n${games}Rémi;Kim;f5d6`),
    file("b.pgn", "e4 Nf6"),
  ]);
  await shows(table, "20,001 games read.");
  await shows(table, "b.pgn · Game 1: This is chess");
  assert.ok((await table.page.evaluate(() => window.shares)).some((share) => share > 0 && share < 1));
  await table.sheet.getByLabel("Find a name or a note").fill("remi");
  await table.press("Play on");
  await table.page.waitForFunction(() => document.querySelector("reversi-table").transcript === "f5d6");
});

test("a WTHOR file dropped on the board with its players has their names", async ({ site }) => {
  const table = await site.open();
  await table.element.evaluate((element) => {
    const header = (games, names) => [20, 26, 1, 1, games, 0, 0, 0, names, 0, 0xea, 7, 8, 0, 24, 0];
    const padded = (bytes, length) => Uint8Array.from({ length }, (_, index) => bytes[index] ?? 0);
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([padded([...header(0, 1), 65, 110, 110], 36)], "WTH.JOU"));
    dataTransfer.items.add(new File([padded([...header(1, 0), 0, 0, 0, 0, 9, 0, 40, 0, 56, 64], 84)], "a.wtb"));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  });
  assert.match(await rows(table).innerText(), /Ann.*3.*Light.*3.*2026/s);
});

test("WTHOR's names can follow its games, and a backup given to Import is restored", async ({ site }) => {
  const table = await site.open();
  await table.menu("Our games", "Import games");
  const header = (games, names) => [20, 26, 1, 1, games, 0, 0, 0, names, 0, 0xea, 7, 8, 0, 24, 0];
  const padded = (bytes, length) => Uint8Array.from({ length }, (_, index) => bytes[index] ?? 0);
  await pick(table, "Choose files", file("a.wtb", padded([...header(1, 0), 0, 0, 0, 0, 9, 0, 40, 0, 56, 64], 84)));
  await shows(table, /now choose its name files/);
  await pick(table, "Choose files", file("WTH.JOU", padded([...header(0, 1), 65, 110, 110], 36)));
  await rows(table).filter({ hasText: "Ann" }).waitFor();
  assert.equal(await table.sheet.getByText(/now choose its name files/).count(), 0);

  const backup = file("backup.json", await readFile(new URL("../samples/backup-1.json", import.meta.url)));
  await pick(table, "Choose files", backup);
  await shows(table, /\d+ games added to the shelf/);
});

test("an export adds no date and no second copy, and a link of moves opens", async ({ site }) => {
  const table = await site.open();
  const exported = () => table.sheet.getByLabel("The game as text").inputValue();
  async function read(text) {
    await table.menu("Our games", "Import games");
    await table.sheet.getByLabel("Paste or type the moves").fill(text);
    await table.press("Read the moves");
    await shows(table, "1 game read.");
  }
  await startGame(table, "Ann", "Bo", WIPE_OUT);
  await table.menu("Share", "A picture or a file");
  const own = await exported();
  assert.match(own, /DT\[\d{4}.*PB\[Ann\]/);
  await read(own);
  await table.press("Keep on the shelf");
  await shows(table, "1 game already on the shelf.");

  await read('Black: Cy\n[Round "3"]\n[Black "Di"]\n1. f5 d6');
  await shows(table, "Black: Cy");
  await table.press("Export");
  assert.match(await exported(), /PB\[Di\]/);
  await table.press("Close");
  await table.press("Play on");
  await table.sheet.waitFor({ state: "hidden" });
  await table.menu("Share", "A picture or a file");
  await table.sheet.getByLabel("PGN").check();
  assert.match(await exported(), /Date "\?{4}\.\?\?\.\?\?"\]\n\[Round "3"\]/);

  await table.menu("Share", "Open a link you were sent");
  await table.sheet.getByRole("textbox").fill(`${site.url}#rules=classic&moves=d4d5`);
  await table.press("Open the link");
  await table.page.waitForFunction(() => document.querySelector("reversi-table").transcript === "d4d5");
});

test("a game is exported as text, as a picture and as a diagram", async ({ site }) => {
  const table = await site.open("#rules=neighborhood,stuck:ends_game&moves=d3c3");
  await table.menu("Share", "A picture or a file");
  await table.assertAccessible();
  const record = await download(table, "Save as a file");
  assert.match(
    `${record.name} ${record.buffer}`,
    /^reversi-\d{4}-\d\d-\d\d\.ggf \(;GM\[Othello\].*stuck:ends_game.*B\[D3\]W\[C3\];\)/,
  );
  await table.sheet.getByLabel("Moves only").check();
  await shows(table, /cannot hold this game’s rules/);
  assert.equal(await table.sheet.getByLabel("The game as text").inputValue(), "d3c3");
  for (const label of ["Save the picture", "Save the diagram"]) {
    assert.equal((await download(table, label)).buffer.subarray(1, 4).toString(), "PNG");
  }
  // D3 was placed by dark and C3 by light. Each is sampled beside its number.
  const shades = await table.sheet
    .getByRole("img", { name: /number of each move/ })
    .evaluate((canvas) =>
      [3, 2].map((column) => canvas.getContext("2d").getImageData(80 + 120 * column + 20, 380, 1, 1).data[0]),
    );
  assert.deepEqual(shades, [0, 255]);
});

test("names are corrected beside the note, and a slip is mended only when asked", async ({ site }) => {
  const table = await site.open();
  await table.menu("Our games", "Import games");
  const slipped = `${FULL_GAME.slice(0, 50)}d4${FULL_GAME.slice(52)}`;
  await table.sheet.getByLabel("Paste or type the moves").fill(`ann beat <b>bob</b>\n${slipped}\nDate: 2026-04-12`);
  await table.press("Read the moves");
  await shows(table, "No game could be read.");
  await table.assertAccessible();
  await table.press(`Change move 26 from D4 to ${FULL_GAME.slice(50, 52).toUpperCase()}`);
  await shows(table, "ann beat <b>bob</b>");
  await table.sheet.getByText("Correct the names or the note").click();
  await table.sheet.getByLabel("Who played dark").pressSequentially("Ann Lee ");
  await table.assertAccessible();
  await table.press("Export");
  const record = await download(table, "Save as a file");
  assert.equal(record.name, "reversi-Ann-Lee-2026-04-12.ggf");
  assert.match(`${record.buffer}`, /PB\[Ann Lee\].*ann beat <b>bob<\/b>/);
});

test("a paper game is tapped in, outlasts a reload, and keeps its later moves through a change", async ({ site }) => {
  const table = await site.open("#moves=d3");
  const tap = async (moves) => {
    for (const square of squaresOf(moves)) await table.touch(square);
  };
  await table.menu("Paper", "Tap in a game");
  await table.sheet.getByLabel("Who played dark").fill("Ann");
  await table.follow("Tap in the moves");
  await tap("e6f4e3f6a1");
  await table.says(/A1 flips nothing/);
  await table.reload();
  await table.menu("Paper", "Tap in a game");
  await table.follow("Go on with the game you began");
  await tap("g5d6e7f5c5");
  await table.says(/Ann wins, 13 to 0/);
  await table.assertAccessible();

  await table.press("Moves");
  await table.follow("2 F4");
  await tap("d6");
  await table.says(/Move 3: E3 flips nothing/);
  await table.press("Moves");
  await table.assertAccessible();
  await table.follow("Change move 2 from D6 to F4");
  await table.press("Done");
  await shows(table, "Ann won");
  assert.equal(await table.transcript(), "d3");
});
