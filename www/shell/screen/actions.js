import { h, setAttribute, setText } from "../../dom.js";

/** @import { Action } from "../../types.js" */

/**
 * A row of buttons. One that stays from update to update keeps its node, and so the focus.
 * @param {string} [className]
 */
export function createActions(className = "actions") {
  const element = h("div", { class: className });
  /** @type {Action[]} */
  let current = [];

  /** @param {string} id */
  const button = (id) =>
    [...element.children].find((child) => child.getAttribute("data-action") === id) ??
    h("button", { type: "button", "data-action": id, onclick: () => current.find((each) => each.id === id)?.run() });

  return {
    element,
    /** @param {Action[]} actions */
    update(actions) {
      current = actions;
      const buttons = actions.map(({ id, label, primary, dimmed, repeats }) => {
        const node = button(id);
        setText(node, label);
        setAttribute(node, "class", primary && "primary");
        setAttribute(node, "aria-disabled", dimmed && "true");
        setAttribute(node, "data-repeats", repeats);
        return node;
      });
      for (const child of [...element.children]) if (!buttons.includes(child)) child.remove();
      buttons.forEach((node, place) => {
        if (element.children[place] !== node) element.insertBefore(node, element.children[place] ?? null);
      });
    },
  };
}
