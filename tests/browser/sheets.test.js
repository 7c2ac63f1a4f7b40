import assert from "node:assert/strict";
import { test } from "./fixtures.js";
import { TablePage } from "./harness.js";

const KIT = ["Paper", "Print a paper kit"];
const title = (table) => table.sheet.getByRole("heading", { level: 2 });
const shows = (table, name) => table.sheet.getByRole("heading", { name, exact: true, level: 2 }).waitFor();
const focused = (table) => table.element.evaluate(({ shadowRoot }) => shadowRoot.activeElement?.textContent);

test("closing a sheet returns to the one it came from, by its button, Escape or the browser's Back", async ({
  site,
}) => {
  const table = await site.open("#moves=d3");
  const { page } = table;
  for (const close of [() => table.press("Close"), () => page.keyboard.press("Escape"), () => page.goBack()]) {
    await table.menu(...KIT);
    for (const name of KIT.toReversed()) {
      await shows(table, name);
      await close();
      await table.button(name).waitFor();
      assert.ok((await focused(table)).startsWith(name));
    }
    await close();
    await table.sheet.waitFor({ state: "detached" });
    assert.equal(await focused(table), "More");
    await page.waitForFunction(() => !history.state?.depth);
  }
  await table.menu(...KIT);
  await table.reload();
  assert.equal(await table.transcript(), "d3");
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

test("the browser's Back leaves a chapter or a sketch for the game, and only then the site", async ({ site }) => {
  const table = await site.open("#moves=d3");
  const { page } = table;
  await table.menu("Learn", "The course", "Corners");
  await page.waitForFunction(() => history.state?.depth === 1);
  await page.goBack();
  await table.press("Sketch");
  await table.button("Close sketch").waitFor();
  await page.goBack();
  await table.button("Take back").waitFor();
  assert.equal(await table.transcript(), "d3");
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

test("the focus stays in a sheet, and only a deliberate Escape or a harmless tap beside it closes it", async ({
  site,
}) => {
  const table = await site.open();
  const { keyboard, mouse } = table.page;
  await table.openSheet("More");
  const stops = await table.sheet.locator("button, a").count();
  for (const key of ["Tab", "Shift+Tab"]) {
    for (let presses = 0; presses < stops + 2; presses += 1) {
      await keyboard.press(key);
      assert.equal(await table.sheet.locator(":focus").count(), 1);
    }
  }
  await mouse.click(300, 4);
  await table.sheet.waitFor({ state: "detached" });

  await table.openNewGame();
  await mouse.click(300, 4);
  for (const conversion of [{ isComposing: true }, { keyCode: 229 }]) {
    await title(table).dispatchEvent("keydown", { key: "Escape", ...conversion });
  }
  assert.equal(await table.sheet.count(), 1);
  await keyboard.press("Escape");
  assert.equal(await table.sheet.count(), 0);
});

test("an embedded board's sheet leaves the page around it and its history alone", async ({ site }) => {
  const context = await site.device();
  const body =
    '<input><reversi-table style="height: 700px"></reversi-table><script type="module" src="embed.js"></script>';
  await context.route(`${site.url}host.html`, (route) => route.fulfill({ contentType: "text/html", body }));
  const page = await context.newPage();
  await page.goto(`${site.url}host.html`);
  const table = await new TablePage(page).ready();
  const entries = await page.evaluate(() => history.length);
  await table.openSheet("More");
  await page.locator("body > input").click();
  await page.keyboard.type("d3");
  await page.keyboard.press("Escape");
  assert.equal(await page.locator("body > input").inputValue(), "d3");
  assert.equal(await table.sheet.count(), 1);
  assert.equal(await page.evaluate(() => history.length), entries);
});

test("closed sheets are freed", async ({ site }) => {
  const { page, element } = await site.open();
  const session = await page.context().newCDPSession(page);
  // All in the page, since a test's own handles would keep nodes alive.
  const visit = (times) =>
    element.evaluate(
      async ({ shadowRoot }, [path, times]) => {
        const find = (name) =>
          [...shadowRoot.querySelectorAll("button")].findLast((each) => each.textContent.startsWith(name));
        const frame = () => new Promise(requestAnimationFrame);
        const top = () => shadowRoot.querySelector(".sheet");
        for (let time = 0; time < times; time += 1) {
          for (const name of path) {
            const from = top();
            find(name).click();
            while (top() === from) await frame();
          }
          while (top()) top().querySelector("[aria-label=Close]").click();
          while (history.state?.depth) await frame();
        }
      },
      [["More", ...KIT], times],
    );
  async function nodes() {
    for (const _ of [1, 2]) await session.send("HeapProfiler.collectGarbage");
    return (await session.send("Memory.getDOMCounters")).nodes;
  }
  await visit(2);
  const before = await nodes();
  await visit(5);
  const after = await nodes();
  assert.ok(after <= before, `${before} nodes became ${after}`);
});

/** Presses twice at a control's center. The events carry their own times, so a busy machine cannot part them. */
async function twice(table, control, pointer, between, gap = 350) {
  const { x, y, width, height } = await control.boundingBox();
  const point = { x: x + width / 2, y: y + height / 2 };
  const session = await table.page.context().newCDPSession(table.page);
  async function press(timestamp) {
    for (const type of pointer === "touch" ? ["touchStart", "touchEnd"] : ["mousePressed", "mouseReleased"]) {
      if (pointer === "touch")
        await session.send("Input.dispatchTouchEvent", { type, touchPoints: [point], timestamp });
      else await session.send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1, timestamp });
    }
  }
  const start = Date.now() / 1000;
  await press(start);
  await between?.();
  await press(start + gap / 1000);
  return () => press(Date.now() / 1000 + 1);
}

for (const pointer of ["touch", "mouse"]) {
  test(`${pointer}: a second press is lost on what the first one brought under it, and a later one is not`, async ({
    site,
  }) => {
    const table = await site.open("#moves=d3c3");
    await table.press("More");
    await table.sheet.waitFor();
    const gone = () => table.sheet.waitFor({ state: "detached" });
    // The sheet is moved so that Close lies over a legal move.
    const target = await table.center("c4");
    await table.sheet.evaluate(async (sheet, { x, y }) => {
      await Promise.all(sheet.getAnimations().map(({ finished }) => finished));
      const box = sheet.querySelector("[aria-label=Close]").getBoundingClientRect();
      sheet.style.transform = `translate(${x - box.x - box.width / 2}px, ${y - box.y - box.height / 2}px)`;
    }, target);
    const later = await twice(table, table.button("Close"), pointer, gone);
    assert.equal(await table.transcript(), "d3c3");
    await later();
    assert.equal(await table.transcript(), "d3c3c4");

    await twice(table, table.button("Take back"), pointer);
    assert.equal(await table.transcript(), "d3", "a control that stays takes both presses");

    await twice(table, table.button("New game"), pointer, () => table.sheet.waitFor());
    assert.deepEqual([await table.sheet.count(), await table.transcript()], [1, "d3"], "Start lies over New game");
  });
}
