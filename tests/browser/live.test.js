// Two devices and a relay.
import { listen, siteWithRelay } from "../../scripts/serve.js";
import { DIST } from "../../scripts/setup/shell.js";
import { startNtfy } from "../ntfy.js";
import { expect, RELEASE_ONLY, test } from "./fixtures.js";
import { FULL_GAME, squaresOf } from "./harness.js";
import { movesReach, openTable, visit } from "./hosts.js";

/** The site as `npm start` serves it. `refusal` is a status for every call of the relay, and `calls` lists those. */
async function startSite(site) {
  const [serve, host] = [siteWithRelay(DIST), { calls: [], refusal: 0 }];
  const { url, close } = await listen((request, response) => {
    if (!request.url.startsWith("/relay/")) return serve(request, response);
    host.calls.push({ method: request.method, path: request.url, response });
    return host.refusal ? response.writeHead(host.refusal).end() : serve(request, response);
  });
  site.after(close);
  return Object.assign(host, { url });
}

const invite = (table, side) => table.element.evaluate((element, side) => element.invite(side), side);
const seat = (table, side) => table.element.locator(`.seat.${side}`);

async function join(site, address) {
  const table = await openTable(await site.device(), address);
  await table.follow("Join");
  return table;
}

/** Each square is tapped on the device whose turn it is. */
async function playOn(tables, squares) {
  for (const square of squares) {
    const before = (await tables[0].transcript()).length / 2;
    const turns = await Promise.all(tables.map((table) => table.element.getByText("Your turn").count()));
    await tables[turns.findIndex(Boolean)].play(square);
    for (const table of tables) await movesReach(table, before + 1);
  }
}

const setHidden = ({ page }, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("one invitation seats another device, and a whole game and its rematch arrive by themselves", async ({ site }) => {
  const host = await startSite(site);
  const north = await openTable(await site.device(), host.url);
  const sent = [];
  north.page.on("request", (request) => request.url().includes("/relay/") && sent.push(request.postData()));
  await north.openNewGame();
  for (const name of ["North", "South"]) await north.choose(name);
  await north.sheet.getByLabel("On their own phone").check();
  expect(host.calls).toEqual([]);
  await north.follow("Start");
  const address = await north.sheet.getByLabel("Link", { exact: true }).inputValue();
  await north.assertAccessible();

  const phone = await site.device({ viewport: { width: 375, height: 667 } });
  const asked = [];
  phone.on("request", (request) => request.url().includes("/relay/") && asked.push(request.url()));
  const south = await openTable(phone, address);
  await expect(south.sheet).toContainText(/North invites you.*You play light.*127\.0\.0\.1:\d+\/relay/s);
  await south.assertAccessible();
  expect([asked, await south.stored()]).toEqual([[], {}]);
  await south.follow("Join");
  await south.page.waitForURL(host.url);
  await expect(north.sheet).toHaveCount(0);
  await expect(seat(north, "light")).toContainText("Here");
  await expect(seat(south, "dark")).toContainText("Here");

  await south.play("f5");
  expect(await south.transcript()).toBe("");
  const events = await south.recordEvents();
  await playOn([north, south], squaresOf(FULL_GAME));
  await south.says(/North wins, 57 to 7/);
  expect((await events()).map(({ type }) => type)).toEqual([...Array(60).fill("reversi-move"), "reversi-end"]);
  expect(Math.max(sent.length, asked.length)).toBeLessThanOrEqual(45);
  const bodies = sent.filter(Boolean);
  expect(new Set(bodies.map(({ length }) => length)).size).toBe(1);
  expect(bodies.join("")).toMatch(/^[\da-f]+$/);

  await south.press("Swap and play");
  await movesReach(south, 0);
  await south.play("d3");
  await north.element.getByText("South would like another game").waitFor();
  await north.press("Play it");
  await movesReach(north, 1);
  await playOn([north, south], ["c3"]);

  // The invitation is the way back to the game, and asks nothing twice.
  await north.page.close();
  await expect(seat(south, "light")).toContainText("Not here");
  const again = await openTable(phone, address);
  await again.says(/North wins/);
  await expect(again.sheet).toHaveCount(0);
});

test("a takeback is asked for, a hidden page catches up, and nothing forged or replayed counts", async ({ site }) => {
  const host = await startSite(site);
  const dark = await openTable(await site.device(), `${host.url}#rules=small`);
  await dark.newGame((sheet) => sheet.getByRole("radio", { name: /^If we agree/ }).check());
  const light = await join(site, await invite(dark, "light"));
  await playOn([dark, light], ["c2"]);
  for (const [answer, moves] of [
    ["Close", 1],
    ["Yes, take it back", 0],
  ]) {
    await dark.press("Take back");
    await light.follow(answer);
    for (const table of [dark, light]) await movesReach(table, moves);
  }

  const listening = () => host.calls.filter(({ method, response }) => method === "GET" && !response.destroyed).length;
  await setHidden(light, true);
  await expect(seat(dark, "light")).toContainText("Not here");
  await expect.poll(listening).toBe(1);
  await dark.play("b3");
  await setHidden(light, false);
  await movesReach(light, 1);
  await light.reload();
  await expect(seat(light, "dark")).toContainText("Here");

  const room = host.url + host.calls.find(({ method }) => method === "POST").path.slice(1);
  const lines = (await (await fetch(`${room}/json?poll=1`)).text()).trim().split("\n");
  const old = lines.map((line) => JSON.parse(line).message);
  for (const body of [...old.reverse(), "b2", old[0].slice(2), "0".repeat(4000)])
    await fetch(room, { method: "POST", body });
  await playOn([dark, light], ["b2"]);
  expect([await dark.transcript(), await light.transcript()]).toEqual(["b3b2", "b3b2"]);
  await expect(light.sheet).toHaveCount(0);
});

test("while the relay refuses, it is left alone for longer each time, and the game goes on by link", async ({
  site,
}) => {
  const host = await startSite(site);
  const device = await site.device();
  await device.clock.install();
  const dark = await openTable(device, host.url);
  const light = await join(site, await invite(dark, "light"));
  await expect(seat(dark, "light")).toContainText("Here");
  await expect(seat(light, "dark")).toContainText("Here");

  host.refusal = 429;
  await dark.play("d3");
  await dark.element.getByText("The relay cannot be reached").waitFor();
  await dark.openSheet("Send my move");
  const link = await dark.sheet.getByLabel("Link", { exact: true }).inputValue();
  await dark.follow("I have sent it");
  await light.page.goto(link);
  await movesReach(light, 1);
  await light.page.close();

  await device.clock.pauseAt(await dark.page.evaluate(() => Date.now() + 1000));
  let tries = 0;
  dark.page.on("request", () => tries++);
  for (let seconds = 0; seconds < 30; seconds += 1) await device.clock.runFor(1000);
  expect(tries).toBeLessThanOrEqual(2);
  host.refusal = 0;
  await expect(async () => {
    await device.clock.runFor(30_000);
    expect(await dark.element.getByText("The relay cannot be reached").count()).toBe(0);
  }).toPass();
});

test("a relay is tried before Settings or the page for organizers takes it", async ({ site }) => {
  const relay = `${(await startSite(site)).url}relay`;
  const table = await site.open();
  expect(await invite(table, "light")).toMatch(/#game=\w+$/);
  await table.menu("Settings", "Live play");
  for (const [typed, said] of [
    [site.url, "No trial message came back"],
    [relay, "Your invitations use"],
  ]) {
    await table.sheet.getByLabel("The relay’s address").fill(typed);
    await table.press("Try it and use it");
    await table.sheet.getByText(said).waitFor();
  }
  await table.closeSheets();
  await playOn([table, await join(site, await invite(table, "light"))], ["d3", "c3"]);

  const page = await visit(await site.device(), `${site.url}add-to-your-site.html`);
  await page.getByText("Live play, if you like").click();
  await page.getByLabel("The relay’s address").fill(relay);
  await expect(page.getByLabel("Code to paste")).not.toHaveValue(/relay=/);
  await page.getByRole("button", { name: "Try it" }).click();
  await expect(page.getByLabel("Code to paste")).toHaveValue(new RegExp(`relay=${encodeURIComponent(relay)}`));
});

test("a whole game goes through a real ntfy that is restarted in the middle", RELEASE_ONLY, async ({ site }) => {
  const ntfy = await startNtfy(site);
  const dark = await site.open(`#relay=${encodeURIComponent(ntfy.url)}`);
  const light = await join(site, await invite(dark, "light"));
  const squares = squaresOf(FULL_GAME);
  await playOn([dark, light], squares.slice(0, 30));
  await ntfy.stop();
  await expect(seat(dark, "light")).toContainText("No connection");
  for (const table of [dark, light]) await table.play(squares[30]);
  await ntfy.start();
  for (const table of [dark, light]) await movesReach(table, 31);
  await playOn([dark, light], squares.slice(31));
  for (const table of [dark, light]) await table.says(/Dark wins, 57 to 7/);
});
