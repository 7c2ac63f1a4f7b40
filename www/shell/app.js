import { FEATURES, liveView, openingView, viewOf } from "../features/index.js";
import { hostLanguage } from "../platform/place.js";
import { chooseLanguage } from "../words/languages.js";
import { createContext } from "./context.js";
import { Screen } from "./screen/screen.js";
import { WATCHERS } from "./watchers/index.js";

/** @import { Context, Intent, ScreenName, Snapshot, View, Watcher } from "../types.js" */
/** @import { Loader } from "./loader.js" */

/** One running board: an intent goes to Rust, and its snapshot goes to whatever draws or listens. */
export class App {
  #table;
  /** @type {Map<string, Context<any>>} */
  #contexts = new Map();
  /** @type {Map<ScreenName, View>} */
  #tableViews = new Map();
  /** The view that has taken over from the table's. @type {{ name: ScreenName, view: View, life: AbortController } | undefined} */
  #takeover;
  /** @type {Watcher[]} */
  #watchers = [];
  /** The language that was last asked for, which may still be on its way. */
  #language;
  /** It is sent again if the view that it asked for could not be downloaded. @type {Intent} */
  #lastIntent = "refresh";
  /** It arrives with the first sheet. @type {import("./sheets/stack.js").SheetStack | undefined} */
  sheets;

  /**
   * @param {HTMLElement} host
   * @param {ShadowRoot} root
   * @param {Loader} loader
   * @param {Awaited<ReturnType<typeof import("./table.js").openTable>>} table
   * @param {AbortSignal} signal aborts when the element is removed or starts again
   */
  constructor(host, root, loader, table, signal) {
    this.host = host;
    this.root = root;
    this.loader = loader;
    this.signal = signal;
    this.#language = loader.language;
    this.#table = table;
    /** @type {Snapshot} */
    this.snapshot = this.#table.snapshot();
    this.screen = new Screen(this);
    this.#tableViews.set("play/live", liveView(this.contextOf("play")));
    signal.addEventListener("abort", () => this.#endTakeover());
  }

  get common() {
    return this.loader.common;
  }

  get takenOver() {
    return this.#takeover !== undefined;
  }

  /** @param {string} feature */
  contextOf = (feature) => {
    const context = this.#contexts.get(feature) ?? createContext(this, feature);
    this.#contexts.set(feature, context);
    return context;
  };

  /** @param {HTMLElement} stage */
  async start(stage) {
    await this.#followLanguage();
    const opening = openingView(this.snapshot, this.host);
    if (opening) await this.takeOver(...opening);
    if (this.signal.aborted) return;
    this.screen.mount(stage);
    this.#watchers = [
      ...WATCHERS.map((watch) => watch(this)),
      ...Object.entries(FEATURES).flatMap(([name, { watch }]) => watch?.(this.contextOf(name)) ?? []),
    ];
    await this.#publish();
  }

  /**
   * Asks Rust to carry out an intent, and shows the result.
   * @param {Intent} intent
   */
  async send(intent) {
    if (this.signal.aborted) return;
    if (typeof intent === "string" || !("set" in intent || "make_link" in intent)) this.#endTakeover();
    this.#lastIntent = intent;
    /** @type {Snapshot | undefined} */
    let answer;
    const waiting = this.#table.send(intent, (snapshot) => {
      answer = snapshot;
      this.snapshot = snapshot;
      this.#publish();
    });
    if (waiting)
      await this.attempt(
        () => waiting,
        () => this.send(intent),
      );
    return answer;
  }

  /** Looks at the clock and at the storage, leaving the screen alone if nothing changed. */
  refresh() {
    if (this.signal.aborted) return;
    /** @param {Snapshot} snapshot */
    const lasting = ({ live, settings, save_failed }) => JSON.stringify([live, settings, save_failed]);
    this.#table
      .send("refresh", (latest) => {
        if (lasting(latest) === lasting(this.snapshot)) return this.#table.complete(() => this.refresh());
        this.snapshot = latest;
        this.#publish();
      })
      ?.catch(() => {});
  }

  /** Follows a change of the element's theme or language, keeping the game. */
  async restyle() {
    this.#table.setTheme(this.host.getAttribute("theme") ?? "");
    this.snapshot = this.#table.snapshot();
    await this.#followLanguage();
    await this.draw();
  }

  /**
   * Draws the present snapshot again.
   * @returns {Promise<void>}
   */
  async draw() {
    const name = this.#takeover?.name ?? viewOf(this.snapshot);
    const view = this.#takeover?.view ?? this.#tableViews.get(name);
    if (view) return this.screen.update(this.snapshot, view(this.snapshot), name);
    const intent = this.#lastIntent;
    const again = () => this.send(intent);
    const loaded = await this.attempt(async () => {
      const create = await this.loadScreen("views", name);
      if (!this.#tableViews.has(name)) this.#tableViews.set(name, create(undefined, this.signal));
    }, again);
    if (loaded) await this.draw();
    else if (viewOf(this.snapshot) === name) this.send(this.snapshot.view.kind === "live" ? "dismiss" : "leave");
  }

  /**
   * @param {ScreenName} name
   * @param {unknown} [argument] handed to the view
   */
  takeOver(name, argument) {
    return this.attempt(async () => {
      const life = new AbortController();
      const view = await (await this.loadScreen("views", name))(argument, life.signal);
      if (this.signal.aborted) return life.abort();
      this.sheets?.close();
      this.#endTakeover();
      this.#takeover = { name, view, life };
      this.#showAgain();
    });
  }

  leave() {
    this.#endTakeover();
    this.#showAgain();
  }

  /**
   * @param {ScreenName} name
   * @param {unknown} [argument] handed to the sheet
   */
  open(name, argument) {
    return this.attempt(async () => {
      const [{ SheetStack }] = await Promise.all([import("./sheets/stack.js"), this.loadScreen("sheets", name)]);
      this.sheets ??= new SheetStack(this);
      await this.sheets.open(name, argument);
    });
  }

  /**
   * Fetches a sheet or a view, and gives the function that makes it, with its context filled in.
   * @param {"sheets" | "views"} kind
   * @param {ScreenName} name
   * @returns {Promise<(argument: unknown, signal: AbortSignal) => any>}
   */
  async loadScreen(kind, name) {
    const [featureName = "", own = ""] = name.split("/");
    const feature = await this.loader.feature(featureName, (each) => each[kind]?.[own]?.());
    const load = feature[kind]?.[own];
    if (!load) throw new Error(`${name} is not among the ${kind}`);
    const create = (await load()).default;
    return (argument, signal) => create(this.contextOf(featureName), /** @type {never} */ (argument), signal);
  }

  /**
   * Runs something that downloads, and tells the players if that fails.
   * @param {() => Promise<unknown>} download
   * @param {() => unknown} [retry]
   */
  async attempt(download, retry = () => this.attempt(download)) {
    try {
      await download();
      this.screen.notes.hide("download");
      return true;
    } catch (error) {
      console.warn(error);
      dispatchEvent(new Event("reversi-part-failed"));
      this.sheets?.warn(this.common.partFailed);
      this.screen.notes.show("download", () => this.common.partFailed, { label: this.common.retry, run: retry });
      return false;
    }
  }

  #endTakeover() {
    const ended = this.#takeover;
    this.#takeover = undefined;
    ended?.life.abort();
  }

  /** Publishes the snapshot once more, without what was news in it. */
  #showAgain() {
    this.snapshot = { ...this.snapshot, events: [], notice: null };
    this.#publish();
  }

  async #followLanguage() {
    const wanted = chooseLanguage(this.snapshot.settings.lang ?? hostLanguage(this.host));
    if (wanted === this.#language) return;
    this.#language = wanted;
    await this.attempt(async () => {
      // Another language may be asked for meanwhile.
      while (this.loader.language !== this.#language) await this.loader.translate(this.#language);
      if (this.screen.element.isConnected) await Promise.all([this.draw(), this.sheets?.rebuild()]);
    });
  }

  #publish() {
    const { snapshot } = this;
    const drawn = this.draw();
    for (const watcher of this.#watchers) watcher(snapshot);
    for (const event of snapshot.events) {
      const detail = "detail" in event ? event.detail : undefined;
      this.host.dispatchEvent(new CustomEvent(`reversi-${event.type}`, { detail, bubbles: true, composed: true }));
    }
    this.#followLanguage();
    this.#table.complete(() => this.refresh());
    return drawn;
  }
}
