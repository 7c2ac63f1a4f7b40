import assert from "node:assert/strict";
import { test } from "./fixtures.js";

/** Real touch input. Each event carries its own time, so a busy machine cannot stretch a gesture. */
async function hand(site, fragment) {
  const table = await site.open(fragment);
  const session = await table.page.context().newCDPSession(table.page);
  const start = Date.now() / 1000;
  const fingers = new Map();
  const send = (type, ms, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + ms / 1000 });
  const place = (type) => async (ms, id, where) => {
    fingers.set(id, { id, ...(typeof where === "string" ? await table.center(where) : where) });
    await send(type, ms, [...fingers.values()]);
  };
  const [down, slide] = [place("touchStart"), place("touchMove")];
  async function up(ms, id) {
    await send("touchEnd", ms, [fingers.get(id)]);
    fingers.delete(id);
  }
  async function tap(ms, where) {
    await down(ms, 9, where);
    await up(ms + 50, 9);
  }
  return { table, down, slide, up, tap };
}

test("a press that slides to another square plays nothing", async ({ site }) => {
  const { table, down, slide, up, tap } = await hand(site);
  await down(0, 1, "d3");
  await slide(50, 1, "c4");
  await up(100, 1);
  assert.equal(await table.transcript(), "");
  await tap(600, "c4");
  assert.equal(await table.transcript(), "c4");
});

test("a shaky press that stays on its square plays", async ({ site }) => {
  const { table, down, slide, up } = await hand(site);
  const { x, y } = await table.center("d3");
  await down(0, 1, { x: x - 20, y });
  await slide(400, 1, { x: x + 25, y: y + 20 });
  await up(900, 1);
  assert.equal(await table.transcript(), "d3");
});

test("fingers that land together play nothing", async ({ site }) => {
  const { table, down, up } = await hand(site);
  await down(0, 1, "d3");
  await down(30, 2, "f5");
  await up(100, 1);
  await up(130, 2);
  assert.equal(await table.transcript(), "");
});

test("a tremor's second touch plays nothing, but a later or a farther one does", async ({ site }) => {
  const { table, tap } = await hand(site);
  await tap(0, "d3");
  for (const ms of [200, 400]) await tap(ms, "c3");
  assert.equal(await table.transcript(), "d3");
  await tap(900, "c3");
  await tap(1050, "f5");
  assert.equal(await table.transcript(), "d3c3f5");
});

test("a tremor does not take back two moves", async ({ site }) => {
  const { table, tap } = await hand(site, "#moves=d3c3");
  const { x, y } = await table.button("Take back").boundingBox();
  await tap(0, { x: x + 20, y: y + 20 });
  await tap(200, { x: x + 24, y: y + 22 });
  assert.equal(await table.transcript(), "d3");
});

test("a resting palm does not block a tap, and plays nothing when it lifts", async ({ site }) => {
  const { table, down, up, tap } = await hand(site);
  await down(0, 1, "c5");
  await tap(400, "d3");
  await up(1000, 1);
  assert.equal(await table.transcript(), "d3");
  await down(2000, 1, "c5");
  await up(5000, 1);
  assert.equal(await table.transcript(), "d3");
});

test("the mouse and a screen reader's bare click are never held back", async ({ site }) => {
  const table = await site.open();
  await table.square("d3").tap();
  await table.square("c3").click();
  await table.square("c4").click();
  await table.play("e3");
  assert.equal(await table.transcript(), "d3c3c4e3");
});

test("a screen reader that sends a touch and then a bare click counts once", async ({ site }) => {
  const table = await site.open("#moves=d3c3");
  await table.button("Take back").evaluate((button) => {
    const { x, y } = button.getBoundingClientRect();
    const touch = { bubbles: true, pointerType: "touch", clientX: x + 9, clientY: y + 9 };
    for (const type of ["pointerdown", "pointerup"]) button.dispatchEvent(new PointerEvent(type, touch));
    button.click();
  });
  assert.equal(await table.transcript(), "d3");
});
