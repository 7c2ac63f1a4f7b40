import { h } from "../dom.js";
import { SHEETS } from "./index.js";

/** @import { App, Sheet } from "../types.js" */
/** @import { SheetName } from "./index.js" */

/** The latest request of each board, so that a slow sheet cannot replace a later one. */
const latest = new WeakMap();

/**
 * Shows a sheet inside the element. It is not a modal dialog, which would freeze a host page.
 * @param {App} app
 * @param {SheetName} name
 * @param {unknown} argument
 */
export async function showSheet(app, name, argument) {
  const request = {};
  latest.set(app, request);
  const build = /** @type {(app: App, argument: unknown) => Sheet | Promise<Sheet>} */ ((await SHEETS[name]()).default);
  const sheet = await build(app, argument);
  if (sheet.styles) await app.useStyles(sheet.styles);
  if (app.signal.aborted || latest.get(app) !== request) return sheet.closed?.();

  app.close();
  const { main, element: table, board } = app.screen;
  const opener = app.root.activeElement;
  const title = h("h2", { id: "sheet-title", tabindex: -1 }, sheet.title);
  const dialog = h(
    "div",
    { class: "sheet", role: "dialog", "aria-labelledby": "sheet-title", "data-sheet": name },
    h("div", { class: "sheet-head" }, title, h("button", { type: "button", onclick: close }, app.words.sheets.close)),
    h("div", { class: "sheet-body", tabindex: 0, role: "group", "aria-labelledby": "sheet-title" }, sheet.body),
    sheet.footer && h("div", { class: "sheet-foot" }, sheet.footer),
  );
  const cover = h("div", { class: "cover" }, dialog);
  cover.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    close();
  });

  /** @param {boolean} covered */
  function coverMain(covered) {
    main.toggleAttribute("inert", covered);
    // iPadOS 15.4 does not know `inert`.
    if (!("inert" in HTMLElement.prototype)) main.style.visibility = covered ? "hidden" : "";
  }

  function close() {
    if (!cover.isConnected) return;
    cover.remove();
    coverMain(false);
    app.signal.removeEventListener("abort", close);
    sheet.closed?.();
    if (app.signal.aborted) return;
    if (opener instanceof HTMLElement && opener.isConnected) opener.focus({ preventScroll: true });
    else board.squares.focus();
  }

  app.close = close;
  app.signal.addEventListener("abort", close);
  table.append(cover);
  coverMain(true);
  title.focus({ preventScroll: true });
}
