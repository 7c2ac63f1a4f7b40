import { h, setAttribute, setText } from "../../dom.js";
import { icon } from "../controls/icon.js";

/** @import { Action } from "../../types.js" */

/** The row of buttons. One that stays from update to update keeps its node, and so the focus. */
export function createActions() {
  const element = h("div", { class: "actions" });
  /** @type {Map<string, { node: HTMLElement, word: HTMLElement, action?: Action }>} */
  const buttons = new Map();

  /** @param {Action} action */
  function buttonFor(action) {
    const { id, label, primary, dimmed, repeats } = action;
    const onclick = () => buttons.get(id)?.action?.run();
    const button = buttons.get(id) ?? {
      node: h("button", { type: "button", "data-action": id, onclick }),
      word: h("span"),
    };
    const { node, word, action: before } = button;
    if (!before || before.icon !== action.icon) node.replaceChildren(action.icon ? icon(action.icon) : "", word);
    buttons.set(id, { node, word, action });
    setText(word, label);
    setAttribute(node, "class", primary && "primary");
    setAttribute(node, "aria-disabled", dimmed && "true");
    setAttribute(node, "data-repeats", repeats);
    setAttribute(node, "aria-describedby", action.asks && "status");
    return node;
  }

  return {
    element,
    /** @param {Action[]} actions */
    update(actions) {
      const nodes = actions.map(buttonFor);
      for (const { node } of buttons.values()) if (!nodes.includes(node)) node.remove();
      nodes.forEach((node, place) => {
        if (element.children[place] === node) return;
        element.insertBefore(node, element.children[place] ?? null);
        if (actions[place]?.asks) node.focus({ preventScroll: true });
      });
    },
  };
}
