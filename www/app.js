import { Table } from "../generated/table/table.js";
import { companions } from "./companions/index.js";
import { linkStyles } from "./dom.js";
import { once } from "./once.js";
import { OPTIONS } from "./options.js";
import { Screen } from "./panels/screen.js";
import { storage } from "./platform/storage.js";
import { loadView, viewName } from "./views/index.js";
import { liveView } from "./views/live.js";
import { chooseLanguage, loadWords, startingWords } from "./words/index.js";

/** @import { Companion, Intent, Snapshot, View, Words } from "./types.js" */
/** @import { SheetName } from "./sheets/index.js" */

const EXTRA_STYLES = new URL("./styles/extras.css", import.meta.url);

/** One running board: an intent goes to Rust, and its snapshot goes to whatever draws or listens. */
export class App {
  #table;
  /** @type {Map<string, View>} */
  #views = new Map();
  /** @type {Companion[]} */
  #companions = [];
  /** @type {Map<string, () => Promise<unknown>>} */
  #styles = new Map();

  /**
   * @param {HTMLElement} host
   * @param {ShadowRoot} root
   * @param {string} storageKey
   * @param {AbortSignal} signal aborts when the element is removed or starts again
   */
  constructor(host, root, storageKey, signal) {
    this.host = host;
    this.root = root;
    this.signal = signal;
    const options = Object.fromEntries(OPTIONS.map((name) => [name, host.getAttribute(name) ?? ""]));
    this.#table = new Table(JSON.stringify({ ...options, "storage-key": storageKey }), storage);
    /** @type {Snapshot} */
    this.snapshot = this.#table.snapshot();
    /** Only `words.table` is there at first. The rest arrives before any sheet or other view. */
    this.words = /** @type {Words} */ (startingWords);
    this.language = "en";
    this.screen = new Screen(this);
    this.#views.set("live", liveView(this));
  }

  /** @param {HTMLElement} stage */
  async start(stage) {
    if (this.#wantedLanguage() !== this.language) await this.#attempt(() => this.#loadWords());
    if (this.signal.aborted) return;
    this.screen.mount(stage);
    this.#companions = companions.map((create) => create(this));
    await this.#publish();
  }

  /**
   * Asks Rust to carry out an intent, and shows the result.
   * @param {Intent} intent
   */
  send(intent) {
    if (this.signal.aborted) return;
    this.snapshot = this.#table.send(JSON.stringify(intent));
    this.#publish();
  }

  /** Looks at the clock and at other tabs' saves, leaving the screen alone if nothing changed. */
  refresh() {
    if (this.signal.aborted) return;
    const latest = this.#table.send('"refresh"');
    if (JSON.stringify(latest.live) === JSON.stringify(this.snapshot.live)) return;
    this.snapshot = latest;
    this.#publish();
  }

  /** Follows a change of theme or language, keeping the game. */
  async restyle() {
    this.#table.set_theme(this.host.getAttribute("theme") ?? "");
    this.snapshot = this.#table.snapshot();
    if (this.#wantedLanguage() !== this.language) await this.#attempt(() => this.#loadWords());
    await this.draw();
  }

  /** @param {string} lang */
  setLanguage(lang) {
    this.send({ set_settings: { ...this.snapshot.settings, lang } });
    return this.restyle();
  }

  /**
   * Draws the present snapshot again. A view calls this when it has something new to show.
   * @returns {Promise<void>}
   */
  async draw() {
    const name = viewName(this.snapshot);
    const view = this.#views.get(name);
    if (view) return this.screen.update(this.snapshot, view(this.snapshot));
    const loaded = await this.#attempt(async () => {
      const [create] = await Promise.all([loadView(name), this.#loadExtras()]);
      if (!this.#views.has(name)) this.#views.set(name, create(this));
    });
    if (loaded) await this.draw();
    else if (viewName(this.snapshot) === name) this.send(this.snapshot.view.kind === "live" ? "dismiss" : "leave");
  }

  /**
   * Opens a sheet over the board, in place of any other.
   * @param {SheetName} name
   * @param {unknown} [argument] handed to the sheet
   */
  open(name, argument) {
    return this.#attempt(async () => {
      const [{ showSheet }] = await Promise.all([import("./sheets/show.js"), this.#loadExtras()]);
      await showSheet(this, name, argument);
    });
  }

  /** Closes the open sheet, if there is one. */
  close = () => {};

  /** What every sheet and every view but the first relies on. */
  #loadExtras() {
    return Promise.all([this.#loadWords(), this.useStyles(EXTRA_STYLES)]);
  }

  async #loadWords() {
    const language = this.#wantedLanguage();
    this.words = await loadWords(language);
    this.language = language;
  }

  /**
   * Adds a style sheet to this board, once.
   * @param {URL} url
   */
  useStyles(url) {
    const link = this.#styles.get(url.href) ?? once(() => linkStyles(this.root, url));
    this.#styles.set(url.href, link);
    return link();
  }

  #wantedLanguage() {
    return chooseLanguage(this.snapshot.settings.lang ?? this.host.closest("[lang]")?.getAttribute("lang") ?? null);
  }

  #publish() {
    const { snapshot } = this;
    const drawn = this.draw();
    for (const companion of this.#companions) companion(snapshot);
    for (const { type, detail } of snapshot.events) {
      this.host.dispatchEvent(new CustomEvent(`reversi-${type}`, { detail, bubbles: true, composed: true }));
    }
    return drawn;
  }

  /**
   * Runs something that downloads, and tells the players if that fails.
   * @param {() => Promise<unknown>} download
   */
  async #attempt(download) {
    try {
      await download();
      this.screen.notes.hide("download");
      return true;
    } catch (error) {
      console.warn(error);
      this.screen.notes.show("download", this.words.table.partFailed);
      return false;
    }
  }
}
