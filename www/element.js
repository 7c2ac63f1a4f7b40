import loadWasm from "../generated/table/table.js";
import { App } from "./app.js";
import { h, linkStyles } from "./dom.js";
import { once } from "./once.js";
import { OPTIONS } from "./options.js";
import { claimStorageKey } from "./platform/storage-key.js";
import { startingWords } from "./words/index.js";

const STYLES = new URL("./styles/table.css", import.meta.url);
const wasmReady = once(loadWasm);

/** `<reversi-table>`: starts and stops an {@link App} as the element comes, goes and changes. */
export class ReversiTable extends HTMLElement {
  static observedAttributes = [...OPTIONS, "storage-key"];

  #root = this.attachShadow({ mode: "open" });
  #stylesReady = once(() => linkStyles(this.#root, STYLES));
  #stage = h("div", { class: "stage" });
  /** @type {App | undefined} */
  #app;
  /** @type {AbortController | undefined} */
  #running;
  /** @type {(() => void) | undefined} */
  #becomeReady;
  #ready = this.#waitUntilReady();

  /** Resolves when the board can be played. */
  get ready() {
    return this.#ready;
  }

  /** Every disc placed in the live game, whatever lies over it. */
  get transcript() {
    return this.#app?.snapshot.live.saved.game.moves ?? "";
  }

  /**
   * Opens the game in a shared link. The game that was out stays on the shelf.
   * @param {string} link a whole link, or the code after `#game=`
   * @returns {Promise<boolean>} whether the link's game is now open and saved
   */
  async open_link(link) {
    await this.#ready;
    const app = /** @type {App} */ (this.#app);
    try {
      return await (await import("./links/receive.js")).receiveLink(app, link);
    } catch (error) {
      console.warn(error);
      app.screen.notes.show("link", app.words.table.partFailed);
      return false;
    }
  }

  connectedCallback() {
    this.#root.append(this.#stage);
    this.#start();
  }

  disconnectedCallback() {
    this.#running?.abort();
    this.#running = undefined;
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (before === after || !this.#running) return;
    const onlyLooks = name === "theme" || name === "lang";
    const app = this.#app;
    if (!onlyLooks || !app || this.#becomeReady) return this.#start();
    const faults = () => JSON.stringify(app.snapshot.bad_options);
    const known = faults();
    app.restyle();
    // The notes about bad attributes are made at the start.
    if (faults() !== known) this.#start();
  }

  /** @returns {Promise<void>} */
  #waitUntilReady() {
    return new Promise((resolve) => {
      this.#becomeReady = resolve;
    });
  }

  async #start() {
    this.#running?.abort();
    this.#running = new AbortController();
    const { signal } = this.#running;
    if (!this.#becomeReady) this.#ready = this.#waitUntilReady();
    const words = startingWords.table;
    if (typeof WebAssembly === "undefined") return this.#showFailure(words.noWasm);
    if (!this.#app) this.#stage.replaceChildren(h("p", { class: "waiting" }, words.loading));
    try {
      await Promise.all([wasmReady(), this.#stylesReady()]);
      if (signal.aborted) return;
      const app = new App(this, this.#root, claimStorageKey(this, signal), signal);
      await app.start(this.#stage);
      if (signal.aborted) return;
      this.#app = app;
      this.#becomeReady?.();
      this.#becomeReady = undefined;
    } catch (error) {
      if (signal.aborted) return;
      console.warn(error);
      const blocked =
        error instanceof WebAssembly.CompileError && /policy|refused|blocked|disallowed/i.test(error.message);
      this.#showFailure(blocked ? words.wasmBlocked : words.downloadFailed);
    }
  }

  /** @param {string} message */
  #showFailure(message) {
    const retry = h("button", { type: "button", onclick: () => this.#start() }, startingWords.table.retry);
    this.#stage.replaceChildren(h("div", { class: "waiting", role: "alert" }, h("p", {}, message), retry));
  }
}
