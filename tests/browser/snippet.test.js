import assert from "node:assert/strict";
import { test } from "./fixtures.js";
import { TablePage } from "./harness.js";
import { CORS, framedTable, movesReach, openTable, sharedLink, startHost, visit } from "./hosts.js";

async function snippetPage(site, hostOptions) {
  const game = await startHost(site, hostOptions);
  const context = await site.device();
  const page = await visit(context, `${game.url}add-to-your-site.html`);
  return {
    game,
    context,
    page,
    choose: (name) => page.getByRole("radio", { name }).check(),
    code: () => page.getByLabel("Code to paste").inputValue(),
    paste: async (html) => visit(context, (await startHost(site, { pages: { "/": html } })).origin),
  };
}

test("what the page shows is what its code gives on a club's page", async ({ site }) => {
  const link = await sharedLink(await site.open("#rules=classic,head_start:dark1&moves=d4d5"));
  const { page, choose, code, paste } = await snippetPage(site, { headers: CORS });
  await choose(/^Classic/);
  await page.getByLabel("Colors").selectOption("Dark");
  await (await framedTable(page)).says(/Fill the four center/);
  await new TablePage(page).assertAccessible();
  assert.ok(await page.getByText("Your visitors cannot reach this address").isVisible());
  await (await framedTable(await paste(await code()))).says(/Fill the four center/);

  await choose("Showing a game");
  await page.getByLabel("The game’s moves").fill(link);
  await choose(/^Pages I write/);
  const replay = await new TablePage(await paste(await code())).ready();
  assert.deepEqual([await replay.transcript(), await replay.nameOf("a1")], ["d4d5", "A1, dark"]);
  assert.equal(replay.page.frames().length, 1);
});

test("the preview follows every choice whatever this device has saved, and saves nothing", async ({ site }) => {
  const { game, context, page, code } = await snippetPage(site);
  const home = await openTable(context, game.url);
  await home.play("f5");
  await home.menu("Settings");
  await home.sheet.getByRole("radio", { name: "日本語" }).check();
  await home.page.locator('html[lang="ja"]').waitFor();
  const before = await home.stored();

  const preview = page.frameLocator("iframe");
  await (await framedTable(page)).play("d3");
  assert.match(await code(), /#lang=en&amp;/);
  await page.getByLabel("Language").selectOption("Español");
  await preview.locator('html[lang="es"]').waitFor();
  await page.getByLabel("Opponent").selectOption("1");
  const table = await framedTable(page);
  await table.play("d3");
  await movesReach(table, 2);
  assert.equal(await preview.locator(".note").count(), 0);
  assert.deepEqual(await home.stored(), before);
});

test("on a plain host, the element's code gives a board, and two copies of a frame keep two games", async ({
  site,
}) => {
  const { page, choose, code, paste } = await snippetPage(site);
  await choose(/^Pages I write/);
  const copies = [];
  for (const _ of [1, 2]) {
    await page.getByRole("button", { name: "Copy the code" }).click();
    await page.getByText("The code is copied").waitFor();
    copies.push(await code());
  }
  const club = await paste(copies.join(""));
  const tables = () =>
    Promise.all(
      club
        .mainFrame()
        .childFrames()
        .map((frame) => new TablePage(frame).ready()),
    );
  const [first, second] = await tables();
  await first.play("d3");
  await second.play("f5");
  await club.reload();
  assert.deepEqual(await Promise.all((await tables()).map((table) => table.transcript())), ["d3", "f5"]);
});

test("each copy of the element keeps its own game, even on pages that share a path", async ({ site }) => {
  const { page, context, choose, code } = await snippetPage(site, { headers: CORS });
  await choose(/^Pages I write/);
  const club = await startHost(site);
  for (const [number, square] of ["d3", "f5"].entries()) {
    await page.getByRole("button", { name: "Copy the code" }).click();
    await page.getByText("The code is copied").waitFor();
    club.pages["/"] = await code();
    const table = await openTable(context, `${club.origin}/?page=${number}`);
    await table.play(square);
    await table.reload();
    assert.equal(await table.transcript(), square);
  }
  await page.getByLabel("The game’s address").fill("example.org/files/reversi-site.zip");
  await page.getByText("That is the address of a zip file").waitFor();
  assert.equal(await code(), "");
});

for (const [shown, headers] of Object.entries({ iframe: {}, "reversi-table": CORS })) {
  test(`the element's code fills its box and stays inside it, as ${shown}`, async ({ site }) => {
    const { choose, code, paste } = await snippetPage(site, { headers });
    await choose(/^Pages I write/);
    const html = await code();
    const boxes = [
      `<div style="display: flex">${html}</div>`,
      `<div style="display: flex"><div>${html}</div></div>`,
      `<div style="width: 500px; height: 500px">${html}</div>`,
    ];
    const club = await paste(boxes.join(""));
    if (shown !== "iframe") await new TablePage(club).ready();
    for (const box of await club.locator("body > div").all()) {
      const [room, own] = [await box.boundingBox(), await box.locator(shown).boundingBox()];
      assert.ok(own.width >= Math.min(room.width, 640) && own.width <= room.width, JSON.stringify([room, own]));
      assert.ok(own.height >= 500 && own.height <= room.height, JSON.stringify([room, own]));
    }
  });
}

test("moves are read as people write them, and no code is handed out for what cannot be read", async ({ site }) => {
  const { page, choose, code } = await snippetPage(site, { refuses: (path) => path.endsWith(".zip") });
  await choose(/^WordPress/);
  await page.getByText("It comes inside reversi-site.zip").waitFor();
  await choose("Showing a game");
  const type = (text) => page.getByLabel("The game’s moves").fill(text);
  for (const text of ["1. f5 d6 2. c3", "F5-D6-C3"]) {
    await type(text);
    assert.equal(await code(), '[reversi mode="replay" moves="f5d6c3" lang="en"]');
  }
  for (const [text, message] of [
    ["f5 d6 a1", "Move 3 cannot be played"],
    ['"]<b>', "does not look like a game"],
  ]) {
    await type(text);
    assert.deepEqual([await code(), await page.getByText(message).isVisible()], ["", true]);
    assert.ok(await page.getByRole("button", { name: "Copy the code" }).isDisabled());
  }
});
