import { isFramed, isHome } from "../../platform/place.js";
import { callout } from "../controls/text.js";
import { createCover } from "./cover.js";
import { createFrame } from "./frame.js";
import { followHistory } from "./history.js";

/** @import { ScreenName, Sheet } from "../../types.js" */
/** @import { App } from "../app.js" */

/**
 * @typedef {object} Layer
 * @property {ScreenName} name
 * @property {unknown} argument
 * @property {Sheet} sheet
 * @property {ReturnType<typeof createFrame>} frame
 * @property {Element | null} opener had the focus before
 * @property {number} scrolled
 */

/** Safari ends a conversion before it sends the key that ended it, which only this code gives away. */
const KEY_IN_CONVERSION = 229;

/** A board's open sheets. Only the top one is in the page, and those under it keep what was entered. */
export class SheetStack {
  #app;
  #cover;
  /** @type {Layer[]} */
  #layers = [];
  /** The latest request, so that a slow sheet cannot open after a later one, or after Close. */
  #request = {};
  #matchHistory = () => {};

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const { host, signal } = app;
    this.#cover = createCover(app.screen.main, {
      // A sheet with a footer is waiting for its button, and a stray finger must not lose its entries.
      tapped: () => this.#layers.some(({ sheet }) => sheet.footer) || this.close(),
      resized: () => this.#top?.frame.fit(this.#cover.element.clientHeight),
    });
    if (isHome(app) && !isFramed) {
      const depth = () => this.#layers.length;
      this.#matchHistory = followHistory(depth, (left) => this.#closeTo(left), signal);
    }
    host.addEventListener("keydown", (event) => this.#closeOnEscape(event), { signal, capture: true });
    signal.addEventListener("abort", () => this.close());
  }

  get isOpen() {
    return this.#layers.length > 0;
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
    const request = {};
    this.#request = request;
    const opener = this.#app.root.activeElement;
    const layer = await this.#build(name, argument, opener);
    if (this.#app.signal.aborted || this.#request !== request) return layer.sheet.closed?.();
    const same = this.#layers.findIndex((each) => each.name === name);
    if (same >= 0) layer.opener = this.#drop(same)?.opener ?? null;
    else if (this.#top) this.#top.scrolled = this.#top.frame.body.scrollTop;
    this.#layers.push(layer);
    this.#show(layer, layer.frame.title);
    this.#matchHistory();
  }

  /** Closes the top sheet, and returns to the one that it came from. */
  back() {
    this.#closeTo(Math.max(this.#layers.length - 1, 0));
  }

  close() {
    this.#closeTo(0);
  }

  /** Makes the open sheets again, in a new language. */
  async rebuild() {
    const request = this.#request;
    const focusedPlace = this.#controls().indexOf(/** @type {Element} */ (this.#app.root.activeElement));
    const layers = await Promise.all(
      this.#layers.map(({ name, argument, opener }) => this.#build(name, argument, opener)),
    );
    const top = layers.at(-1);
    const wanted = top && this.#request === request;
    if (wanted) top.scrolled = this.#top?.frame.body.scrollTop ?? 0;
    for (const { sheet } of wanted ? this.#layers : layers) sheet.closed?.();
    if (!wanted) return;
    this.#layers = layers;
    this.#show(top, this.#controls()[focusedPlace]);
  }

  /**
   * Says something in the top sheet, since a note would be under the cover.
   * @param {string} text
   */
  warn(text) {
    const body = this.#top?.frame.body;
    const warning = callout(text, { warning: true });
    warning.setAttribute("role", "alert");
    body?.querySelector(":scope > .warning")?.remove();
    body?.prepend(warning);
    body?.scrollTo(0, 0);
  }

  #controls() {
    return [...(this.#top?.frame.element.querySelectorAll("button, input") ?? [])];
  }

  /**
   * @param {ScreenName} name
   * @param {unknown} argument
   * @param {Element | null} opener
   * @returns {Promise<Layer>}
   */
  async #build(name, argument, opener) {
    const app = this.#app;
    /** @type {Sheet} */
    const sheet = await (await app.loadScreen("sheets", name))(argument, app.signal);
    const frame = createFrame(name.split("/")[1] ?? "", sheet, app.common.close, () => this.back());
    return { name, argument, sheet, frame, opener, scrolled: 0 };
  }

  /**
   * @param {Layer} layer
   * @param {Element | null | undefined} focus
   */
  #show({ frame, sheet, scrolled }, focus) {
    this.#cover.show(frame.element, sheet.body);
    frame.body.scrollTop = scrolled;
    if (!tryFocus(focus)) tryFocus(frame.title);
  }

  /**
   * Ends the layers from this depth up, and gives the lowest of them.
   * @param {number} depth
   */
  #drop(depth) {
    const dropped = this.#layers.splice(depth);
    for (const { sheet } of dropped) sheet.closed?.();
    return dropped[0];
  }

  /** @param {number} depth how many sheets stay open */
  #closeTo(depth) {
    this.#request = {};
    const lowest = this.#drop(depth);
    const top = this.#top;
    this.#matchHistory();
    if (!lowest) return;
    if (top) {
      top.sheet.returned?.();
      return this.#show(top, lowest.opener);
    }
    this.#cover.remove();
    if (!this.#app.signal.aborted && !tryFocus(lowest.opener)) this.#app.screen.board.squares.focus();
  }

  /** @param {KeyboardEvent} event */
  #closeOnEscape(event) {
    if (event.key !== "Escape" || !this.isOpen || event.isComposing || event.keyCode === KEY_IN_CONVERSION) return;
    event.stopImmediatePropagation();
    this.back();
  }
}

/** @param {Element | null | undefined} node */
function tryFocus(node) {
  if (!(node instanceof HTMLElement) || !node.isConnected) return false;
  node.focus({ preventScroll: true });
  return true;
}
