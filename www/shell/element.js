import { render } from "lit-html";
import { h, linkStyles } from "../dom.js";
import { invite, openLink } from "../features/index.js";
import { once } from "../once.js";
import { OPTIONS } from "../options.js";
import { hostLanguage } from "../platform/place.js";
import { claimStorageKey, formerStorageKey } from "../platform/storage-key.js";
import COMMON_WORDS from "../words/common/en.ftl";
import { chooseLanguage, factsOf, LANGUAGES } from "../words/languages.js";
import { Words } from "../words/words.js";
import { App } from "./app.js";
import { html } from "./controls/html.js";
import { chooseKeeping } from "./keeping.js";
import { Loader } from "./loader.js";
import { setPageLanguage } from "./page-language.js";
import STYLES from "./table.css?url";
import { prepareTables, Table } from "./table.js";

/**
 * What is wrong with WebAssembly here, if that is why the start failed.
 * @param {unknown} error
 */
function wasmFault(error) {
  if (typeof WebAssembly === "undefined") return "no-wasm";
  const blocked = error instanceof WebAssembly.CompileError && /policy|refused|blocked|disallowed/i.test(error.message);
  return blocked ? "wasm-blocked" : undefined;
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
      app.screen.notes.show("link", () => app.words.t("problem-download"));
      return false;
    }
  }

  /**
   * Gives one side of the live game to another device. Through a relay, its moves then arrive by themselves.
   * @param {"dark" | "light"} side
   * @returns {Promise<string>} the address that seats that device
   */
  async invite(side) {
    await this.#ready;
    return invite(/** @type {App} */ (this.#app).contextOf, side);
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
    if (!this.#app) this.#showWaiting(lang);
    const words = this.#loader?.words ?? new Words(LANGUAGES, lang);
    const catalog = words.add(COMMON_WORDS);
    try {
      await Promise.all([catalog, prepareTables(), this.#stylesReady()]);
      if (signal.aborted) return;
      const options = Object.fromEntries(OPTIONS.map((name) => [name, this.getAttribute(name) ?? ""]));
      const keys = { "storage-key": claimStorageKey(this, signal), "former-storage-key": formerStorageKey(this) };
      const keeping = await chooseKeeping(this, keys["storage-key"], signal, () => this.#start());
      const table = await Table.open(keeping.store, { ...options, ...keys });
      if (signal.aborted) return;
      this.#loader ??= new Loader(this.#root, words);
      const app = new App(this, this.#root, this.#loader, table, keeping, signal);
      await app.start(this.#stage);
      if (signal.aborted) return;
      this.#app = app;
      this.#becomeReady?.();
      this.#becomeReady = undefined;
    } catch (error) {
      await catalog.catch(() => {});
      if (signal.aborted) return;
      console.warn(error);
      const cause = wasmFault(error);
      this.#showWaiting(lang, cause && words.t.has(cause) ? words.t(cause) : factsOf(lang).failed);
    }
  }

  /**
   * @param {string} lang
   * @param {string} [failure]
   */
  #showWaiting(lang, failure) {
    const { direction, loading, retry } = factsOf(lang);
    const box = h("div", { class: "waiting", role: failure && "alert", lang, dir: direction });
    const again = failure && html`<button type="button" @click=${() => this.#start()}>${retry}</button>`;
    render(html`<p>${failure ?? loading}</p>${again}`, box);
    this.#stage.replaceChildren(box);
  }
}
