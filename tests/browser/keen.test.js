// The analysis board, resigning and even openings.
import assert from "node:assert/strict";
import { allowAdvice } from "./coach-harness.js";
import { inspect } from "./fit.js";
import { test } from "./fixtures.js";
import { WIPE_OUT } from "./harness.js";

const numbers = (table) => table.element.getByRole("checkbox", { name: "Show the numbers" });
const named = (table, name) => table.element.getByRole("button", { name });

test("one switch values every move, marks the mistakes, and lets side lines be tried and left", async ({ site }) => {
  const table = await site.open(`#moves=${WIPE_OUT}`);
  await table.press("Talk it over");
  await table.press("Every move");
  assert.equal(await numbers(table).isChecked(), false);
  await numbers(table).check();
  await named(table, /^8\. F5\?\?, Light, mistake, loses \d+ discs/).click();
  await table.says(/Move 8 of 9 · Perpendicular opening.*went on with C5/);
  await named(table, "C5, empty, flips 5, exactly +64, best")
    .or(named(table, /^C5, .*about \+64, best/))
    .waitFor();
  assert.equal(await named(table, /^.., empty, flips \d+$/).count(), 0);
  await table.openSheet("Discs lost");
  assert.match(await table.sheet.getByRole("table").innerText(), /Opening\s+\d+\s+[5-9]\d\s+Middle\s+–\s+–/);
  await table.closeSheets();

  await table.page.keyboard.press("Home");
  await table.page.keyboard.press("ArrowRight");
  await table.square("f6").click();
  await table.says(/Side line from move 2 · Diagonal opening/);
  await named(table, /^Best line · depth \d+ [+−]?\d+ [A-H]\d/).waitFor();
  await table.page.keyboard.press("ArrowDown");
  await named(table, /^3\. .*side line/).waitFor();
  await table.assertAccessible();
  await table.page.evaluate(`window.inspect = ${inspect}`);
  for (const [width, height] of [
    [390, 844],
    [1024, 768],
    [768, 1024],
  ]) {
    await table.page.setViewportSize({ width, height });
    assert.equal((await table.element.evaluate((host) => window.inspect(host))).scrolls, false, `${width}x${height}`);
  }
  await table.press("Leave side line");
  await table.says(/Move 1 of 9/);
  await numbers(table).uncheck();
  assert.equal(await named(table, /, (about|exactly) /).count(), 0);
  assert.equal(await table.transcript(), WIPE_OUT);

  await numbers(table).check();
  await table.press("Done");
  await table.press("Talk it over");
  await table.says(/Moment 1 of/);
});

test("an ending is marked exact, and a long search ends when the page is hidden, idle or left", async ({ site }) => {
  const prepare = (context) =>
    context.addInitScript(() => {
      const { postMessage, terminate } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        window.isSearching = message.args?.effort === "full";
        postMessage.call(this, message);
      };
      Worker.prototype.terminate = function () {
        window.isSearching = false;
        terminate.call(this);
      };
    });
  const table = await site.open("#moves=f5d6", { prepare });
  const searches = (wanted) => table.page.waitForFunction((is) => window.isSearching === is, wanted);
  const hide = (hidden) =>
    table.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await table.press("Sketch");
  await numbers(table).check();
  await searches(true);
  await hide(true);
  await searches(false);
  await hide(false);
  await searches(true);

  await table.page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 60_000;
  });
  await searches(false);
  await named(table, /^Best line.*paused/).waitFor();
  await table.page.keyboard.press("Shift");
  await searches(true);
  await table.press("Close sketch");
  await searches(false);
  assert.match(await table.element.locator(".seat.dark").textContent(), /Advice: 1/);

  await table.page.goto(`${site.url}?#position=-OX-OOX${"X".repeat(56)}-X`);
  await (await table.ready()).press("Sketch");
  await numbers(table).check();
  await named(table, /^D1, empty, flips \d, exactly \+64, best/).waitFor();
  await named(table, /^Best line · exact \+64/).waitFor();
});

test("without advice the switch springs back, and says why", async ({ site }) => {
  const table = await site.open();
  await allowAdvice(table, "Nobody");
  await table.play("d3");
  await table.press("Sketch");
  await numbers(table).click();
  await table.says(/waits until this game is over/);
  assert.equal(await numbers(table).isChecked(), false);
});

test("an even opening and a resignation survive a reload and a link, and the shelf tells of both", async ({ site }) => {
  const table = await site.open();
  await table.newGame(async (sheet) => {
    for (const name of [/Allow resigning/, /random even opening/]) await sheet.getByRole("checkbox", { name }).check();
  });
  await table.says(/An even opening was drawn/);
  await named(table, /flips/).first().click();
  await table.reload();
  await table.menu("This game", "Resign");
  await table.assertAccessible();
  await table.press("Dark resigns");
  await table.says(/Light wins\. Dark resigned/);
  await table.menu("Share");
  const link = await table.sheet.getByRole("textbox").first().inputValue();

  const other = await site.open(link.slice(link.indexOf("#")));
  await other.says(/Light wins\. Dark resigned/);
  assert.equal(await other.transcript(), await table.transcript());
  await other.menu("Our games");
  await other.shelved.filter({ hasText: "Light won · Dark resigned · Random opening" }).waitFor();
  await other.closeSheets();
  await other.press("Talk it over");
  await other.says(/Moment 1 of 1 · move 9/);
});
