import { X } from "lucide";
import { h, setAttribute } from "../../dom.js";
import { iconButton } from "../controls/button.js";
import { newId } from "../controls/ids.js";

/** @import { Sheet } from "../../types.js" */

/** The head and the foot stay in sight only while they take less than this share of the height. */
const MOST_FIXED = 0.5;

/**
 * The dialog around a sheet's content.
 * @param {string} name
 * @param {Sheet} sheet
 * @param {string} closeLabel
 * @param {() => void} close
 */
export function createFrame(name, sheet, closeLabel, close) {
  const id = newId();
  const title = h("h2", { id, tabindex: -1 }, sheet.title);
  const head = h("div", { class: "sheet-head" }, title, sheet.tool, iconButton(X, closeLabel, close));
  const body = h("div", { class: "sheet-body", role: "group", "aria-labelledby": id }, sheet.body);
  const foot = sheet.footer && h("div", { class: "sheet-foot" }, sheet.footer);
  const attributes = { role: "dialog", "aria-labelledby": id, "data-sheet": name, "data-tall": sheet.tall };
  const element = h("div", { class: "sheet", ...attributes }, head, body, foot);

  /** @param {number} room the height that the sheet may take */
  function fit(room) {
    setAttribute(element, "data-cramped", head.offsetHeight + (foot?.offsetHeight ?? 0) > MOST_FIXED * room);
    const scrolls = body.scrollHeight > body.clientHeight;
    setAttribute(element, "data-scrolls", scrolls);
    // Text that has to scroll must be within reach of the keyboard.
    setAttribute(body, "tabindex", scrolls && 0);
  }

  return { element, title, body, fit };
}
