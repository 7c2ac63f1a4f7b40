import { h, setAttribute } from "../../dom.js";
import { screenContext } from "../context.js";
import { Surface } from "../controls/surface.js";
import { Notes } from "../notes.js";
import { showFailure } from "../problem.js";
import { frame } from "./frame.js";

/** @import { ScreenName, Sheet } from "../../types.js" */
/** @import { App } from "../app.js" */

/** One open sheet. Its nodes are kept while another lies on top, so that it comes back as it was. */
export class Layer {
  element = h("div", { class: "layer" });
  life = new AbortController();
  /** What had the focus before. @type {Element | null} */
  opener = null;
  /** What was last drawn. @type {Sheet} */
  sheet = { title: "", body: "" };
  #describe = () => this.sheet;
  #app;
  #back;
  #surface;
  #scrolled = [0, 0];

  /**
   * @param {App} app
   * @param {ScreenName} name
   * @param {(layer: Layer) => void} back closes it, and any above it
   */
  constructor(app, name, back) {
    this.#app = app;
    this.name = name;
    this.#back = () => back(this);
    const { t } = app.words;
    this.notes = new Notes((isNew) => {
      this.draw();
      if (isNew) this.#scrollTo([0, 0]);
    });
    const around = { name: name.split("/")[1] ?? "", notes: this.notes, t, close: this.#back };
    this.#surface = new Surface(this.element, () => frame(this.sheet, around), {
      began: () => this.notes.hide("action"),
      changed: () => app.draw(),
      failed: (error) =>
        showFailure(this.element.isConnected ? this.notes : (app.sheets?.notes ?? app.screen.notes), t, error),
      refocus: (nearest) => this.focus(nearest),
    });
  }

  /** @param {unknown} argument */
  async make(argument) {
    const [feature = "", own = ""] = this.name.split("/");
    const create = this.#app.loader.ready.get(feature)?.sheets?.[own];
    if (!create) throw new Error(`There is no sheet called ${this.name}`);
    const context = screenContext(this.#app, feature, this.life.signal, this.notes, this.#back);
    this.#describe = await create(context, /** @type {never} */ (argument));
    // A sheet that cannot be drawn fails here, before it covers anything.
    this.sheet = this.#describe();
  }

  draw() {
    if (!this.element.isConnected) return;
    this.sheet = this.#describe();
    this.#surface.draw();
  }

  /** What grows and shrinks, and so is measured. */
  get content() {
    return this.#find(".sheet-body > div");
  }

  fit() {
    const body = this.#find(".sheet-body");
    const scrolls = body.scrollHeight > body.clientHeight;
    setAttribute(this.#find(".sheet"), "data-scrolls", scrolls);
    // Text that has to scroll must be within reach of the keyboard.
    setAttribute(body, "tabindex", scrolls && 0);
  }

  /** @param {Element | null} [node] the title has it, failing this */
  focus(node) {
    const isHere = node instanceof HTMLElement && this.element.contains(node);
    (isHere ? node : this.#find("h2")).focus({ preventScroll: true });
  }

  /** Call before it leaves the page, which forgets how far it was scrolled. */
  cover() {
    this.#scrolled = this.#scrollers().map(({ scrollTop }) => scrollTop);
  }

  uncover() {
    this.#scrollTo(this.#scrolled);
  }

  /** @param {number[]} tops */
  #scrollTo(tops) {
    for (const [place, node] of this.#scrollers().entries()) node.scrollTop = tops[place] ?? 0;
  }

  #scrollers() {
    return [...this.element.querySelectorAll(".sheet, .sheet-body")];
  }

  /** @param {string} selector */
  #find(selector) {
    return /** @type {HTMLElement} */ (this.element.querySelector(selector));
  }
}
