import { h, setAttribute, setText } from "../../dom.js";

/** @import { Side } from "../../types.js" */

/** The one status region: a short line or a card for the eyes, and the whole story for the ears. */
export function createStatus() {
  const parts = { eyebrow: h("span", { class: "eyebrow" }), heading: h("b"), spoken: h("span", { class: "unseen" }) };
  const shown = h("span");
  const element = h("p", { class: "status", id: "status", role: "status" }, ...Object.values(parts), shown);
  return {
    element,
    /**
     * @param {Pick<Side, "eyebrow" | "heading" | "spoken" | "message">} words
     * @param {boolean} again have it read out even if it has not changed
     */
    update(words, again) {
      const { eyebrow, heading, message } = words;
      for (const name of /** @type {const} */ (["eyebrow", "heading", "spoken"])) {
        setText(parts[name], words[name] ? `${words[name]} ` : "");
      }
      setText(shown, again && shown.textContent === message ? `${message}\u00a0` : message);
      const length = message.length > 70 ? "long" : message && "short";
      setAttribute(element, "data-form", eyebrow || heading ? "card" : length);
    },
  };
}
