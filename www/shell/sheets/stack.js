import { h } from "../../dom.js";

/** @import { ScreenName, Sheet } from "../../types.js" */
/** @import { App } from "../app.js" */

/** Shows a sheet inside the element. It is not a modal dialog, which would freeze a host page. */
export class SheetStack {
  #app;
  /** The latest request, so that a slow sheet cannot replace a later one. */
  #request = {};
  /** @type {{ name: ScreenName, argument: unknown, close(): void } | undefined} */
  #shown;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.signal.addEventListener("abort", () => this.close());
  }

  get isOpen() {
    return this.#shown !== undefined;
  }

  close() {
    const shown = this.#shown;
    this.#shown = undefined;
    shown?.close();
  }

  async rebuild() {
    if (this.#shown) await this.open(this.#shown.name, this.#shown.argument);
  }

  /**
   * @param {ScreenName} name
   * @param {unknown} argument
   */
  async open(name, argument) {
    const app = this.#app;
    const request = {};
    this.#request = request;
    /** @type {Sheet} */
    const sheet = await (await app.loadScreen("sheets", name))(argument, app.signal);
    if (app.signal.aborted || this.#request !== request) return sheet.closed?.();

    this.close();
    const { main, element: table, board } = app.screen;
    const opener = app.root.activeElement;
    const title = h("h2", { id: "sheet-title", tabindex: -1 }, sheet.title);
    const closer = h("button", { type: "button", onclick: () => this.close() }, app.common.close);
    const dialog = h(
      "div",
      { class: "sheet", role: "dialog", "aria-labelledby": "sheet-title", "data-sheet": name.split("/")[1] },
      h("div", { class: "sheet-head" }, title, closer),
      h("div", { class: "sheet-body", tabindex: 0, role: "group", "aria-labelledby": "sheet-title" }, sheet.body),
      sheet.footer && h("div", { class: "sheet-foot" }, sheet.footer),
    );
    const cover = h("div", { class: "cover" }, dialog);
    cover.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      this.close();
    });

    /** @param {boolean} covered */
    function coverMain(covered) {
      main.toggleAttribute("inert", covered);
      // iPadOS 15.4 does not know `inert`.
      if (!("inert" in HTMLElement.prototype)) main.style.visibility = covered ? "hidden" : "";
    }

    function close() {
      cover.remove();
      coverMain(false);
      sheet.closed?.();
      if (app.signal.aborted) return;
      if (opener instanceof HTMLElement && opener.isConnected) opener.focus({ preventScroll: true });
      else board.squares.focus();
    }

    this.#shown = { name, argument, close };
    table.append(cover);
    coverMain(true);
    title.focus({ preventScroll: true });
  }
}
