// A page object that acts as a person would, and some games to play with it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { setTimeout as pause } from "node:timers/promises";
import { storedIn } from "./storage-harness.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export const WIPE_OUT = "e6f4e3f6g5d6e7f5c5";
export const DARK_PASSES = "d3c3b3b2f5a3a1c1";
export const FULL_GAME =
  "f5f6e6f4g6d6g4f7e8h6h5f8h7h3g8c6c7c4c5c3d3g5b4b8c2b6c8d8a6b5a4a5e7d7b7a3b3a7h4h2g7f3f2f1e3a8g3h8e1a2g1c1d2b2b1g2d1a1e2h1";
export const squaresOf = (transcript) => transcript.match(/../g) ?? [];

/** Longer than the time within which a second touch counts as a tremor. */
const BETWEEN_TAPS_MS = 270;
const PATIENCE_MS = 3000;

/** With no sheet open, the history has an entry only for a view that lies over the game. */
function historyHasSettled() {
  const view = document.querySelector("reversi-table")?.shadowRoot?.querySelector(".table")?.dataset.view;
  return (history.state?.depth ?? 0) <= (view && view !== "live" ? 1 : 0);
}

export class TablePage {
  #input;
  #touchedAt = 0;

  constructor(page, element = page.locator("reversi-table").first()) {
    this.page = page;
    this.element = element;
    this.sheet = element.getByRole("dialog");
  }

  square(name) {
    return this.element.locator(`[data-square="${name}"]`);
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  async ready() {
    await this.page.waitForFunction(() => customElements.get("reversi-table"));
    await this.element.evaluate((table) => table.ready);
    return this;
  }

  async reload() {
    // Leaving a sheet's entry goes back in the history, which would cancel a navigation.
    const leftSheets = () => this.page.waitForFunction(historyHasSettled);
    if ((await this.sheet.count()) === 0) await leftSheets();
    await this.page.reload();
    await leftSheets();
    await this.ready();
  }

  transcript() {
    return this.element.evaluate((table) => table.transcript);
  }

  status() {
    return this.element.getByRole("status").textContent();
  }

  /** Waits until the status region says this. */
  async says(pattern) {
    const found = this.element.getByRole("status").filter({ hasText: pattern });
    await found.waitFor().catch(async () => assert.match(await this.status(), pattern));
  }

  nameOf(square) {
    return this.square(square).getAttribute("aria-label");
  }

  /** Plays with bare clicks, as a screen reader sends them. */
  play(transcript) {
    return this.element.evaluate((table, squares) => {
      for (const square of squares) table.shadowRoot.querySelector(`[data-square="${square}"]`).click();
    }, squaresOf(transcript));
  }

  async center(square) {
    const { x, y, width, height } = await this.square(square).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Each touch carries a time of its own, so none has to be waited for. */
  async touch(square) {
    const touchPoints = [await this.center(square)];
    this.#input ??= await this.page.context().newCDPSession(this.page);
    this.#touchedAt = Math.max(Date.now(), this.#touchedAt + BETWEEN_TAPS_MS);
    const timestamp = this.#touchedAt / 1000;
    await this.#input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await this.#input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  }

  /** Presses a button of the open sheet, or else of the main screen. It may be a dimmed one. */
  async press(name) {
    const hasSheet = await this.element.evaluate((host) => {
      const note = ({ target }) =>
        Object.assign(host, { lastClicked: new WeakRef(target.closest("button") ?? target) });
      host.shadowRoot.addEventListener("click", note, { capture: true, once: true });
      return host.shadowRoot.querySelector("[role=dialog]") !== null;
    });
    const scope = hasSheet ? this.sheet : this.element;
    await scope.getByRole("button", { name, exact: true }).click({ force: true });
    // Left where it is, the mouse's next click could be taken for the second of a double click.
    await this.element.page().mouse.move(0, 0);
    await this.#settled();
  }

  /** Gives the pressed button's action time to finish, as a person would. A test may be holding it up on purpose. */
  async #settled() {
    const isBusy = () =>
      this.element.evaluate((host) => host.lastClicked?.deref()?.hasAttribute("data-busy"), null, { timeout: 1000 });
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end && (await isBusy().catch(() => false)); )
      await pause(25);
  }

  /** The same as a screen reader does it, which is quicker. For the way to what a test is about. */
  async #activate(name, { leaves = false } = {}) {
    const button = this.element.locator(".sheet, .main:not([inert])").getByRole("button", { name, exact: true });
    const wasThere = await button.evaluate(async (button, leaves) => {
      if (!button.isConnected) return false;
      const sheet = button.closest(".sheet");
      button.focus();
      button.click();
      for (let tries = 0; leaves && sheet.isConnected; tries += 1) {
        if (tries === 6000) throw new Error(`The sheet stayed after “${button.textContent}”`);
        await new Promise((done) => setTimeout(done, 10));
      }
      return true;
    }, leaves);
    if (!wasThere) await this.#activate(name, { leaves });
  }

  /** Closes the sheets one by one, back to the board. */
  closeSheets() {
    return this.element.evaluate(async ({ shadowRoot }) => {
      while (shadowRoot.querySelector(".sheet")) shadowRoot.querySelector(".sheet-head > :last-child").click();
      const views = shadowRoot.querySelector("[data-view=live]") ? 0 : 1;
      while (history.state?.depth > views)
        await new Promise((done) => addEventListener("popstate", done, { once: true }));
    });
  }

  async openSheet(name) {
    await this.#activate(name);
    await this.sheet.getByRole("heading", { name, exact: true }).waitFor();
  }

  /** Follows entries from "More", as in `menu("Paper", "Print a paper kit")`. */
  async menu(...names) {
    await this.closeSheets();
    await this.openSheet("More");
    for (const name of names) await this.follow(name);
  }

  /** Presses a button that leads to another sheet, or back to one, and waits for that. */
  follow(name) {
    return this.#activate(name, { leaves: true });
  }

  async openNewGame() {
    await this.#activate("New game");
    await this.sheet.getByRole("heading", { name: "Who is playing?" }).waitFor();
  }

  /** Chooses a person's tile, or adds them. */
  async choose(name) {
    if (name === "Guest" || (await this.button(name).count()) > 0) return this.#activate(name);
    await this.follow("Someone new");
    await this.sheet.getByLabel("Name", { exact: true }).fill(name);
    await this.follow("Add");
  }

  /** Starts a new game for these players, after `fill` has changed their agreement with all its parts unfolded. */
  async newGame(fill, ...names) {
    await this.openNewGame();
    for (const name of names) await this.choose(name);
    if (fill) {
      await this.follow("Our agreement");
      await this.sheet.locator("details").evaluateAll((parts) => parts.map((part) => part.toggleAttribute("open")));
      await fill(this.sheet);
      await this.follow("Done");
    }
    await this.follow("Start");
  }

  /** The rows of the shelf. */
  get shelved() {
    return this.sheet.locator(".shelved .item");
  }

  /** Opens the first game on the shelf whose row says this. */
  async openShelved(text = "") {
    await this.shelved.filter({ hasText: text }).first().dispatchEvent("click");
    await this.element.locator('[data-sheet="game"]').waitFor();
  }

  /** The text under each key of the storage. */
  stored() {
    return storedIn(this.page);
  }

  /** Collects the element's events. The result reads them so far. */
  async recordEvents() {
    await this.page.evaluate(() => {
      window.heard = [];
      for (const type of ["reversi-move", "reversi-undo", "reversi-end"]) {
        document.addEventListener(type, ({ detail }) => window.heard.push({ type, detail }));
      }
    });
    return () => this.page.evaluate(() => window.heard);
  }

  async assertAccessible() {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(AXE);
    const { violations } = await this.page.evaluate(async () => ({
      violations: (await window.axe.run({ resultTypes: ["violations"] })).violations,
    }));
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  }
}
