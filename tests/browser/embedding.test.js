import assert from "node:assert/strict";
import { test } from "./fixtures.js";
import { TablePage, WIPE_OUT } from "./harness.js";
import { CORS, framedTable, movesReach, sharedLink, startHost, useEveryModule, visit } from "./hosts.js";

/** A club's page, at another origin than the game's files. `body` is given the game's address. */
async function clubPage(site, body, { headers = CORS, ...options } = {}) {
  const game = await startHost(site, { headers });
  const club = await startHost(site, { pages: { "/": body(game.url) } });
  const context = await site.device({ serviceWorkers: "allow", ...options });
  return { game, context, page: await visit(context, `${club.origin}/?post=1#top`) };
}

async function embed(site, html, options) {
  const club = await clubPage(site, (url) => `<script type="module" src="${url}embed.js"></script>${html}`, options);
  const elements = await club.page.locator("reversi-table").all();
  const tables = await Promise.all(elements.map((element) => new TablePage(club.page, element).ready()));
  return { ...club, tables, table: tables[0] };
}

const pixelOf = (table, square) =>
  table.square(square).evaluate((button) => {
    const canvas = button.getRootNode().querySelector("canvas");
    const [inner, outer] = [button, canvas].map((element) => element.getBoundingClientRect());
    const scale = canvas.width / outer.width;
    const [x, y] = [inner.x - outer.x, inner.y - outer.y].map((edge) => (edge + inner.width / 2) * scale);
    return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];
  });

test("from another origin it runs every module, links to its own site, and registers no worker", async ({ site }) => {
  const { game, page, table } = await embed(site, '<reversi-table opponent="1"></reversi-table>');
  assert.ok((await useEveryModule(table)).startsWith(`${game.url}index.html#game=`));
  assert.deepEqual(await page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
  assert.match(page.url(), /\/\?post=1#top$/);
});

test("boards on one page are independent, each in its own save, and their events bubble", async ({ site }) => {
  const boards = '<reversi-table></reversi-table><reversi-table></reversi-table><reversi-table rules="classic">';
  const { page, tables } = await embed(site, boards);
  const heard = await tables[0].recordEvents();
  await tables[0].play("d3c3");
  await tables[0].press("Take back");
  await tables[1].play(WIPE_OUT);
  await tables[2].play("d4");
  const events = await heard();
  assert.deepEqual(events[0].detail, { square: "d3", player: "dark", flipped: ["d4"], passed: null });
  assert.equal(events[2].type, "reversi-undo");
  assert.deepEqual(events.at(-2), { type: "reversi-end", detail: { outcome: "dark", score: { dark: 13, light: 0 } } });
  await page.reload();
  const after = await Promise.all(tables.map(async (table) => (await table.ready()).transcript()));
  assert.deepEqual(after, ["d3", WIPE_OUT, "d4"]);
});

test("a board keeps its game under a new key, unless another board has the former one", async ({ site }) => {
  const { page, table } = await embed(site, '<reversi-table storage-key="old"></reversi-table>');
  await table.play("d3");
  const transcriptsOf = (html) =>
    page.evaluate((html) => {
      document.body.innerHTML = html;
      return Promise.all([...document.body.children].map((board) => board.ready.then(() => board.transcript)));
    }, html);
  const renamed = (key) => `<reversi-table storage-key="${key}" former-storage-key="old"></reversi-table>`;
  assert.deepEqual(await transcriptsOf(`${renamed("other")}<reversi-table storage-key="old">`), ["", "d3"]);
  assert.deepEqual(await transcriptsOf(renamed("new")), ["d3"]);
  assert.deepEqual(await transcriptsOf('<reversi-table storage-key="new">'), ["d3"]);
});

test("a host's styles do not reach in, and the board's do not leak out", async ({ site }) => {
  const html = '<div style="width: 600px; height: 800px"><reversi-table></reversi-table></div><button>Join</button>';
  const { page, table } = await embed(site, html);
  const looks = () =>
    table.element.locator(".stage, .table, .status, .seat *, .actions *, canvas").evaluateAll((parts) =>
      parts.map((part) => {
        const style = getComputedStyle(part);
        return Object.fromEntries([...style].map((name) => [name, style.getPropertyValue(name)]));
      }),
    );
  const hostile = `color: red; background: lime; font: italic 40px/3 serif; letter-spacing: 9px; direction: rtl;
    text-transform: uppercase; text-align: right; box-sizing: content-box; white-space: pre; text-indent: 2em;
    position: static; overflow: visible; display: block; content: none;`.replaceAll(";", " !important;");
  await table.openSheet("More");
  await table.press("Close");
  const plain = await looks();
  assert.equal(await page.locator("body > button").evaluate((join) => getComputedStyle(join).minHeight), "0px");
  await page.addStyleTag({ content: `body, body *, body *::before { ${hostile} } html { font-size: 40px }` });
  assert.deepEqual(await looks(), plain);
});

test("it fits containers of any kind, and follows custom properties", async ({ site }) => {
  const containers = ["width: 280px", "width: 700px; height: 400px", "display: flex", "float: left"];
  const html = containers.map((style) => `<div style="${style}"><reversi-table></reversi-table></div>`).join("");
  const { page, tables, table } = await embed(site, html);
  for (const { element } of tables) {
    const room = await element.locator("xpath=..").boundingBox();
    for (const part of [element.getByRole("grid"), element.getByRole("button", { name: "More" })]) {
      const { x, y, width, height } = await part.boundingBox();
      assert.ok(
        x >= room.x && y >= room.y && x + width <= room.x + room.width && y + height <= room.y + room.height,
        JSON.stringify([room, x, y, width, height]),
      );
    }
    assert.ok((await element.getByRole("grid").boundingBox()).width >= 200);
  }
  const changed = table.element.evaluate(
    ({ shadowRoot }) =>
      new Promise((resolve) => {
        shadowRoot.addEventListener("transitionend", () => resolve());
        document.body.style.setProperty("--reversi-board", "rgb(40, 90, 160)");
      }),
  );
  await changed;
  assert.deepEqual(await pixelOf(table, "a1"), [40, 90, 160, 255]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 768);
});

test("in a page's layout it keeps clear of the text and the footer, and fills a window that is all its own", async ({
  site,
}) => {
  const board = "<reversi-table></reversi-table>";
  const article = `<article><h1>Friday</h1>${board}<p>${"Bring a friend. ".repeat(40)}</p></article>`;
  const layouts = [
    `<div style="display: grid">${article}</div>`,
    `<div style="display: flex">${article}</div>`,
    `<div style="display: grid; grid-template-columns: 1fr 260px"><p>News</p>${article}</div>`,
    `<div style="display: flex; flex-direction: column; height: 100vh"><p>News</p>${board}<p>Bring a friend.</p></div>`,
    `<div style="height: 100vh"><script></script>${board}</div>`,
  ];
  const { page } = await embed(site, layouts.map((layout) => `${layout}<footer>Club</footer>`).join(""));
  const found = await page.locator("reversi-table").evaluateAll((boards) =>
    boards.map((board) => {
      const layout = board.closest("div");
      const [own, room, footer] = [board, layout, layout.nextSibling].map((each) => each.getBoundingClientRect());
      const bottoms = [...layout.querySelectorAll("*")].map((each) => each.getBoundingClientRect().bottom);
      const squares = board.shadowRoot.querySelector("[role=grid]").getBoundingClientRect();
      return {
        overlap: Math.max(0, Math.floor(Math.max(...bottoms) - footer.top)),
        isUsable: squares.width >= 200 && squares.right <= own.right && squares.bottom <= own.bottom,
        fills: own.height > 0.85 * room.height,
      };
    }),
  );
  const expected = [false, false, false, true, true].map((fills) => ({ overlap: 0, isUsable: true, fills }));
  assert.deepEqual(found, expected);
});

test("it takes no keys, focus or scrolling from the page", async ({ site }) => {
  const { page, context, table } = await embed(
    site,
    '<input><reversi-table></reversi-table><div style="height: 3000px">',
  );
  assert.equal(await page.evaluate(() => document.activeElement.localName), "body");
  await page.keyboard.type("d3");
  await page.locator("body > input").pressSequentially("f5");
  assert.deepEqual([await table.transcript(), await page.locator("body > input").inputValue()], ["", "f5"]);

  const touch = await context.newCDPSession(page);
  const { x, y } = await table.center("e6");
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  for (const up of [40, 120, 200]) {
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y - up }] });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.waitForFunction(() => scrollY > 50);
  assert.equal(await table.transcript(), "");
});

test("removed, it leaves no listener or worker, and put back it has its game", async ({ site }) => {
  const { page, context, table } = await embed(site, '<reversi-table opponent="1"></reversi-table>');
  await useEveryModule(table);
  await table.openSheet("More");
  await table.element.evaluate((element) => {
    window.kept = element;
    element.remove();
  });
  await Promise.all(page.workers().map((worker) => page.workers().includes(worker) && worker.waitForEvent("close")));
  const chromium = await context.newCDPSession(page);
  for (const expression of ["window", "document"]) {
    const { result } = await chromium.send("Runtime.evaluate", { expression });
    const { listeners } = await chromium.send("DOMDebugger.getEventListeners", { objectId: result.objectId });
    assert.deepEqual(
      listeners.filter(({ type }) => /storage|pageshow|visibility|resize|drop/.test(type)),
      [],
    );
  }
  await page.evaluate(() => document.body.append(window.kept));
  assert.equal((await (await table.ready()).transcript()).length, 4);
  await table.element
    .getByRole("button", { name: /empty, flips/ })
    .first()
    .click();
  await movesReach(table, 4);
});

test("a replay steps through a game and saves nothing, and a bad attribute is explained in place", async ({ site }) => {
  const html = `<reversi-table mode="replay" moves="${WIPE_OUT}"></reversi-table><reversi-table rules="modern">`;
  const { tables, table } = await embed(site, html);
  await table.element.getByRole("slider").fill("1");
  assert.equal(await table.nameOf("e6"), "E6, dark");
  assert.deepEqual(await table.stored(), {});
  await tables[1].element.getByText('"modern" is not one of: neighborhood, classic').waitFor();
  await tables[1].element.evaluate((element) => element.setAttribute("rules", "classic"));
  await (await tables[1].ready()).says(/Fill the four center/);
  assert.equal(await tables[1].element.getByText("could not be used").count(), 0);
  await tables[1].element.evaluate((element) => element.setAttribute("theme", "loud"));
  await tables[1].element.getByText('"loud" is not one of').waitFor();
});

const frame = (attributes) => (url) =>
  `<iframe ${attributes} src="${url}#opponent=1&theme=dark" width="700" height="900"></iframe>`;

test("in another site's frame, the game can move to a tab of its own", async ({ site }) => {
  const { game, page, context } = await clubPage(site, frame(""), { headers: {} });
  const table = await framedTable(page);
  await table.play("d3");
  await table.element.getByText("your saved game may not last").waitFor();
  await movesReach(table, 2);
  assert.ok(!game.asked.some((path) => path.endsWith("/sw.js")));
  await table.openSheet("Continue in its own tab");
  const [tab] = await Promise.all([context.waitForEvent("page"), table.press("Open the tab")]);
  await tab.waitForURL(`${game.url}#lang=en&theme=dark`);
  assert.equal(await new TablePage(tab).transcript(), await table.transcript());
});

for (const [name, headers] of Object.entries({ "with CORS": CORS, "with no special header": {} })) {
  test(`in a sandbox, from a host ${name}, it plays, and a copied link carries the game out`, async ({ site }) => {
    const { page, context } = await clubPage(site, frame('sandbox="allow-scripts"'), { headers });
    const table = await framedTable(page);
    await useEveryModule(table);
    await table.element.getByText("the game is not being saved").waitFor();
    assert.equal(await table.element.getByText("not saving the game").count(), 0);
    await table.openSheet("Continue in its own tab");
    await table.press("Open the tab");
    await table.sheet.getByText("does not let the game open a tab").waitFor();
    const outside = new TablePage(await visit(context, await table.sheet.getByLabel("Link").inputValue()));
    await movesReach(outside, 2);
    assert.equal(await outside.transcript(), await table.transcript());
  });
}

test("when an upload takes a sandboxed frame's files away, it says so, and the game lives through the reload", async ({
  site,
}) => {
  const { game, page } = await clubPage(
    site,
    (url) => `<iframe sandbox="allow-scripts" src="${url}" width="700" height="900"></iframe>`,
  );
  const table = await framedTable(page);
  await table.play("d3c3");
  await table.page.waitForFunction(() => window.name.includes("d3c3"));

  // A connection that is down is not taken for an upload.
  game.refuses = () => true;
  await table.press("More");
  await table.element.getByText("Check the connection").waitFor();
  game.refuses = (path) => path.includes("/assets/");
  game.pages["/club/games/sw.js"] = "Another release";
  await table.press("More");
  await table.element.getByText("A newer version has replaced this one").waitFor();
  assert.equal(await table.element.getByText("Check the connection").count(), 0);

  game.refuses = () => false;
  await table.page.evaluate(() => Object.assign(window, { isOld: true }) && 0);
  await table.press("Load it");
  await table.page.waitForFunction(() => !window.isOld);
  await table.ready();
  await table.openSheet("More");
  assert.equal(await table.transcript(), "d3c3");
});

test("frames with different options keep their own games, and one can replay a link", async ({ site }) => {
  const [, code] = (await sharedLink(await site.open("#moves=f5d6"))).split("#");
  const fragments = ["", "#rules=classic", `#mode=replay&${code}`];
  const frames = (url) => fragments.map((each) => `<iframe src="${url}${each}" width="360" height="480"></iframe>`);
  const { page } = await clubPage(site, (url) => frames(url).join(""));
  const tables = () =>
    Promise.all(
      page
        .frames()
        .slice(1)
        .map((each) => new TablePage(each).ready()),
    );
  const [usual, classic, replay] = await tables();
  await usual.play("d3");
  await classic.play("d4");
  await replay.element.locator('[type="range"][max="2"]').waitFor();
  await page.reload();
  assert.deepEqual(await Promise.all((await tables()).map((table) => table.transcript())), ["d3", "d4", ""]);
});
