import { isConverting } from "../controls/form.js";
import { createCover } from "./cover.js";
import { Layer } from "./layer.js";

/** @import { ScreenName } from "../../types.js" */
/** @import { App } from "../app.js" */

/** A board's open sheets. Only the top one is in the page. */
export class SheetStack {
  #app;
  #changed;
  #cover;
  /** @type {Layer[]} */
  #layers = [];
  /** The sheet that is on its way, so that a slow one cannot open after a later one, or after Close. @type {Layer | undefined} */
  #wanted;

  /**
   * @param {App} app
   * @param {() => void} changed hears when a sheet has opened or closed
   */
  constructor(app, changed) {
    this.#app = app;
    this.#changed = changed;
    const { host, signal } = app;
    this.#cover = createCover(app.screen.main, {
      // Such a sheet is waiting for its button, and a stray finger must not lose its entries.
      tapped: () => this.#layers.some(({ sheet }) => sheet.main || sheet.footer) || this.close(),
      resized: () => this.#top?.fit(),
    });
    host.addEventListener("keydown", (event) => this.#closeOnEscape(event), { signal, capture: true });
    signal.addEventListener("abort", () => this.close());
  }

  get depth() {
    return this.#layers.length;
  }

  get isOpen() {
    return this.depth > 0;
  }

  /** The top sheet's warnings. A note on the main screen would be under the cover. */
  get notes() {
    return this.#top?.notes;
  }

  get #top() {
    return this.#layers.at(-1);
  }

  /**
   * Opens a sheet on top. If it is open already, it takes that one's place.
   * @param {ScreenName} name
   * @param {unknown} argument
   */
  async open(name, argument) {
    const layer = new Layer(this.#app, name, (closing) => this.#closeFrom(closing));
    this.#wanted = layer;
    layer.opener = this.#app.root.activeElement;
    await layer.make(argument).catch((error) => {
      layer.life.abort();
      throw error;
    });
    if (this.#app.signal.aborted || this.#wanted !== layer) return layer.life.abort();
    const same = this.#layers.findIndex((each) => each.name === name);
    if (same >= 0) layer.opener = this.#drop(same)?.opener ?? null;
    else this.#top?.cover();
    this.#layers.push(layer);
    this.#show(layer);
    if (!layer.element.contains(this.#app.root.activeElement)) layer.focus();
    this.#changed();
  }

  draw() {
    this.#top?.draw();
  }

  /** Closes the top sheet, and returns to the one that it came from. */
  back() {
    this.closeTo(Math.max(this.depth - 1, 0));
  }

  close() {
    this.closeTo(0);
  }

  /** @param {number} depth how many sheets stay open */
  closeTo(depth) {
    this.#wanted = undefined;
    const lowest = this.#drop(depth);
    if (!lowest) return;
    const top = this.#top;
    this.#changed();
    if (top) {
      this.#show(top);
      top.uncover();
      return top.focus(lowest.opener);
    }
    this.#cover.remove();
    const { opener } = lowest;
    if (opener instanceof HTMLElement && opener.isConnected) opener.focus({ preventScroll: true });
    else if (!this.#app.signal.aborted) this.#app.screen.board.squares.focus();
  }

  /** @param {Layer} layer */
  #closeFrom(layer) {
    const depth = this.#layers.indexOf(layer);
    if (depth >= 0) this.closeTo(depth);
    else if (this.#wanted === layer) this.#wanted = undefined;
  }

  /** @param {Layer} layer */
  #show(layer) {
    this.#cover.show(layer.element);
    layer.draw();
    this.#cover.follow(layer.content);
  }

  /**
   * Ends the layers from this depth up, and gives the lowest of them.
   * @param {number} depth
   */
  #drop(depth) {
    const dropped = this.#layers.splice(depth);
    for (const { life, element } of dropped) {
      element.remove();
      life.abort();
    }
    return dropped[0];
  }

  /** @param {KeyboardEvent} event */
  #closeOnEscape(event) {
    if (event.key !== "Escape" || !this.isOpen || isConverting(event)) return;
    event.stopImmediatePropagation();
    this.back();
  }
}
