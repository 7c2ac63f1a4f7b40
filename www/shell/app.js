import { FEATURES, openingView, screenForGuests, viewOf } from "../features/index.js";
import { hallOver } from "../platform/hall.js";
import { hostLanguage, isFramed, isHome } from "../platform/place.js";
import { chooseLanguage } from "../words/languages.js";
import { featureContext } from "./context.js";
import { followHistory } from "./history.js";
import { codeOf, sayProblem } from "./problem.js";
import { Screen } from "./screen/screen.js";
import { Views } from "./views.js";
import { WATCHERS } from "./watchers/index.js";

/** @import { Context, Intent, ScreenName, Snapshot, Watcher } from "../types.js" */
/** @import { Loader } from "./loader.js" */

/** Long enough for the board to have opened. */
const IDLE_MS = 1000;

/** One running board: an intent goes to Rust, and its snapshot goes to whatever draws or listens. */
export class App {
  #table;
  /** @type {Map<string, Context>} */
  #contexts = new Map();
  #views;
  #matchHistory = () => {};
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
   * @param {import("./table.js").Table} table
   * @param {import("./keeping.js").Keeping} keeping
   * @param {AbortSignal} signal aborts when the element is removed or starts again
   */
  constructor(host, root, loader, table, { store, visit }, signal) {
    this.host = host;
    this.root = root;
    this.loader = loader;
    this.signal = signal;
    this.store = store;
    this.hall = hallOver(store);
    this.visit = visit;
    this.words = loader.words;
    this.#language = this.words.language;
    this.#table = table;
    /** @type {Snapshot} */
    this.snapshot = table.opening;
    this.screen = new Screen(this);
    this.#views = new Views(this);
  }

  get takenOver() {
    return this.#views.takenOver;
  }

  /** Whether there is nothing left to leave or dismiss. */
  get #isAtBase() {
    return this.snapshot.view.kind === "live" && !this.snapshot.live.pending;
  }

  /** The view that shows what the table is doing. */
  get viewName() {
    return viewOf(this.snapshot, this.visit);
  }

  /** @param {string} feature */
  contextOf = (feature) => {
    const context = this.#contexts.get(feature) ?? featureContext(this, feature);
    this.#contexts.set(feature, context);
    return context;
  };

  /** @param {HTMLElement} stage */
  async start(stage) {
    await this.#followLanguage();
    const opening = openingView(this.snapshot, this.host);
    if (opening) await this.takeOver(...opening);
    // With no view to fall back on, a failure here is a failure to start.
    else if (!this.#views.current && this.#isAtBase) await this.#views.makeCurrent();
    if (this.signal.aborted) return;
    this.screen.mount(stage);
    this.#watchers = [
      ...WATCHERS.map((watch) => watch(this)),
      ...Object.entries(FEATURES).flatMap(([name, { watch }]) => watch?.(this.contextOf(name)) ?? []),
    ];
    setTimeout(() => this.words.prepareLists(), IDLE_MS);
    await this.#publish();
    this.#table.follow(this.#followStore, this.signal);
    if (isHome(this) && !isFramed) this.#followBack();
  }

  /**
   * Asks Rust to carry out an intent, and shows the result.
   * @param {Intent} intent
   */
  async send(intent) {
    if (this.signal.aborted) return;
    if (typeof intent === "string" || !("set" in intent || "make_link" in intent || "room" in intent))
      this.#views.leave();
    this.#lastIntent = intent;
    /** @type {Snapshot | undefined} */
    let answer;
    await this.#table.send(intent, (snapshot) => {
      answer = snapshot;
      this.snapshot = snapshot;
      this.#publish();
    });
    return answer;
  }

  /** Looks at the clock and at the store. */
  refresh() {
    if (!this.signal.aborted) this.#table.refresh(this.#followStore);
  }

  /** Leaves the screen alone if nothing has changed. @param {Snapshot} latest */
  #followStore = (latest) => {
    /** @param {Snapshot} snapshot */
    const lasting = ({ live, seated, settings, save_failed }) => JSON.stringify([live, seated, settings, save_failed]);
    if (this.signal.aborted || lasting(latest) === lasting(this.snapshot)) return;
    this.snapshot = latest;
    this.#publish();
  };

  /** Follows a change of the element's theme or language, keeping the game. */
  async restyle() {
    await this.#table.send({ theme: this.host.getAttribute("theme") ?? "" }, (snapshot) => {
      this.snapshot = snapshot;
    });
    await this.#followLanguage();
    await this.draw();
  }

  /**
   * Draws the main screen and the top sheet again.
   * @returns {Promise<void>}
   */
  async draw() {
    if (this.signal.aborted) return;
    const shown = this.#views.current;
    if (shown) this.screen.update(this.snapshot, shown.view(this.snapshot), shown.name);
    this.sheets?.draw();
    this.#matchHistory();
    if (shown) return;
    const [name, intent] = [this.viewName, this.#lastIntent];
    const again = () => this.send(intent);
    if (await this.attempt(() => this.#views.makeCurrent(), again)) await this.draw();
    else if (this.viewName === name && !this.#isAtBase)
      this.send(this.snapshot.view.kind === "live" ? "dismiss" : "leave");
  }

  /**
   * @param {ScreenName} name
   * @param {unknown} [argument] handed to the view
   */
  takeOver(name, argument) {
    if (this.visit && screenForGuests(name) !== name) return this.open(name);
    return this.attempt(async () => {
      await this.#views.takeOver(name, argument);
      this.sheets?.close();
      this.#showAgain();
    });
  }

  leave() {
    this.#views.leave();
    this.#showAgain();
  }

  /**
   * @param {ScreenName} wanted
   * @param {unknown} [argument] handed to the sheet
   */
  open(wanted, argument) {
    const name = this.visit ? screenForGuests(wanted) : wanted;
    return this.attempt(async () => {
      const feature = this.loader.feature(name.split("/")[0] ?? "");
      const [{ SheetStack }] = await Promise.all([import("./sheets/stack.js"), feature]);
      this.sheets ??= new SheetStack(this, () => this.#matchHistory());
      await this.sheets.open(name, argument);
    });
  }

  /**
   * Runs something that downloads or reads, and tells the players if that fails.
   * @param {() => Promise<unknown>} download
   * @param {() => unknown} [retry]
   */
  async attempt(download, retry = () => this.attempt(download)) {
    const { t } = this.words;
    const places = () => [this.screen.notes, this.sheets?.notes];
    try {
      await download();
      for (const notes of places()) notes?.hide("download");
      return true;
    } catch (error) {
      console.warn(error);
      const cause = codeOf(error) ? error : { code: "download" };
      if (codeOf(cause) === "download") dispatchEvent(new Event("reversi-part-failed"));
      const offer = { label: () => t("retry"), run: retry };
      for (const notes of places()) notes?.show("download", () => sayProblem(t, cause), offer);
      return false;
    }
  }

  /** The browser's Back closes a sheet, or else leaves a view for the game. It leaves the site from where the visit began. */
  #followBack() {
    const isAway = () => this.takenOver || this.snapshot.view.kind !== "live";
    let beganAway = isAway();
    const views = () => Number(isAway() && !beganAway);
    const depth = () => {
      beganAway &&= isAway();
      return views() + (this.sheets?.depth ?? 0);
    };
    /** @param {number} left */
    const closeTo = (left) => {
      this.sheets?.closeTo(Math.max(left - views(), 0));
      if (left >= views()) return;
      if (this.takenOver) this.leave();
      else this.send("leave");
    };
    this.#matchHistory = followHistory(depth, closeTo, this.signal);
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
      while (this.words.language !== this.#language) await this.words.translate(this.#language);
      if (this.screen.element.isConnected) await this.draw();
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
    return drawn;
  }
}
