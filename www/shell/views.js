import { liveView } from "../features/index.js";
import { screenContext } from "./context.js";

/** @import { ScreenName, View } from "../types.js" */
/** @import { App } from "./app.js" */

/** @typedef {{ name: ScreenName, view: View, life: AbortController }} Shown */

/** What stands beside the board: the live game, another view of the table, or one that has taken over from either. */
export class Views {
  #app;
  /** @type {Shown} */
  #live;
  /** @type {Shown | undefined} */
  #table;
  /** @type {Shown | undefined} */
  #takeover;
  /** The table's view that is on its way. @type {{ name: ScreenName, made: Promise<void> } | undefined} */
  #coming;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#live = { name: "play/live", view: liveView(app.contextOf("play")), life: new AbortController() };
    app.signal.addEventListener("abort", () => {
      this.leave();
      this.#table?.life.abort();
    });
  }

  get takenOver() {
    return this.#takeover !== undefined;
  }

  /** The view to draw, unless it has yet to be made. */
  get current() {
    const name = this.#app.viewName;
    if (this.#table && this.#table.name !== name) {
      const { life } = this.#table;
      this.#table = undefined;
      life.abort();
    }
    return this.#takeover ?? (name === this.#live.name ? this.#live : this.#table);
  }

  /** Makes the view of what the table is doing. */
  makeCurrent() {
    const name = this.#app.viewName;
    if (this.#coming?.name === name) return this.#coming.made;
    const made = this.#make(name)
      .then((shown) => {
        if (this.#app.viewName !== name || this.#table) shown.life.abort();
        else this.#table = shown;
      })
      .finally(() => {
        if (this.#coming?.made === made) this.#coming = undefined;
      });
    this.#coming = { name, made };
    return made;
  }

  /**
   * @param {ScreenName} name
   * @param {unknown} argument
   */
  async takeOver(name, argument) {
    const shown = await this.#make(name, argument);
    this.leave();
    this.#takeover = shown;
  }

  leave() {
    const ended = this.#takeover;
    this.#takeover = undefined;
    ended?.life.abort();
  }

  /**
   * @param {ScreenName} name
   * @param {unknown} [argument]
   * @returns {Promise<Shown>}
   */
  async #make(name, argument) {
    const app = this.#app;
    const [feature = "", own = ""] = name.split("/");
    const create = (app.loader.ready.get(feature) ?? (await app.loader.feature(feature))).views?.[own];
    if (!create) throw new Error(`There is no view called ${name}`);
    const life = new AbortController();
    try {
      const context = screenContext(app, feature, life.signal, app.screen.notes);
      const view = await create(context, /** @type {never} */ (argument));
      if (app.signal.aborted) life.abort();
      return { name, view, life };
    } catch (error) {
      life.abort();
      throw error;
    }
  }
}
