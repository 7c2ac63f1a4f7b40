import { h, linkStyles } from "../dom.js";
import { openLink } from "../features/index.js";
import { once } from "../once.js";
import { OPTIONS } from "../options.js";
import { hostLanguage, setPageLanguage } from "../platform/place.js";
import { claimStorageKey } from "../platform/storage-key.js";
import { COMMON_WORDS, chooseLanguage, LANGUAGES } from "../words/languages.js";
import { App } from "./app.js";
import { Loader } from "./loader.js";
import STYLES from "./table.css?url";
import { followOtherTabs, openTable, prepareTables } from "./table.js";

/**
 * What is wrong with WebAssembly here, if that is why the start failed.
 * @param {unknown} error
 */
function wasmFault(error) {
  if (typeof WebAssembly === "undefined") return "noWasm";
  const blocked = error instanceof WebAssembly.CompileError && /policy|refused|blocked|disallowed/i.test(error.message);
  return blocked ? "wasmBlocked" : undefined;
}

/** `<reversi-table>`: starts and stops an {@link App} as the element comes, goes and changes. */
export class ReversiTable extends HTMLElement {
  static observedAttributes = [...OPTIONS, "storage-key"];

  #root = this.attachShadow({ mode: "open" });
  #stylesReady = once(() => linkStyles(this.#root, STYLES));
  #stage = h("div", { class: "stage" });
  /** @type {Loader | undefined} */
  #loader;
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
    return this.#app?.snapshot.live.game.moves ?? "";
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
      return await openLink(app.contextOf, link);
    } catch (error) {
      console.warn(error);
      app.screen.notes.show("link", () => app.common.partFailed);
      return false;
    }
  }

  connectedCallback() {
    // A frame inside is for when this script cannot load. Left there, it would run a second board unseen.
    this.querySelector("iframe")?.remove();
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
    // Attributes that are set together start the board once, and in the right language.
    await undefined;
    if (signal.aborted) return;
    const lang = chooseLanguage(hostLanguage(this));
    if (!this.#app) setPageLanguage(this, lang);
    const { loading, downloadFailed } = LANGUAGES[lang];
    if (!this.#app) this.#stage.replaceChildren(h("p", { class: "waiting", lang }, loading));
    const catalog = COMMON_WORDS[lang]();
    try {
      const [{ default: common }] = await Promise.all([catalog, prepareTables(), this.#stylesReady()]);
      if (signal.aborted) return;
      const options = Object.fromEntries(OPTIONS.map((name) => [name, this.getAttribute(name) ?? ""]));
      const [key, former] = [claimStorageKey(this, signal), this.getAttribute("former-storage-key")];
      if (former && former !== key) await (await import("../platform/storage/former-key.js")).moveBoard(former, key);
      const table = await openTable({ ...options, "storage-key": key });
      if (signal.aborted) return;
      followOtherTabs(signal);
      this.#loader ??= new Loader(this.#root, lang, common);
      const app = new App(this, this.#root, this.#loader, table, signal);
      await app.start(this.#stage);
      if (signal.aborted) return;
      this.#app = app;
      this.#becomeReady?.();
      this.#becomeReady = undefined;
    } catch (error) {
      const common = (await catalog.catch(() => {}))?.default;
      if (signal.aborted) return;
      console.warn(error);
      const cause = wasmFault(error);
      this.#showFailure((cause && common?.[cause]) ?? downloadFailed, lang);
    }
  }

  /**
   * @param {string} message
   * @param {import("../types.js").Language} lang
   */
  #showFailure(message, lang) {
    const retry = h("button", { type: "button", onclick: () => this.#start() }, LANGUAGES[lang].retry);
    this.#stage.replaceChildren(h("div", { class: "waiting", role: "alert", lang }, h("p", {}, message), retry));
  }
}
