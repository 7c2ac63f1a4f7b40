import { h, setText } from "../../dom.js";

/** The one status region: a short line for the eyes, and the whole story for the ears. */
export function createStatus() {
  const spoken = h("span", { class: "unseen" });
  const shown = h("span");
  const element = h("p", { class: "status", role: "status" }, spoken, shown);
  return {
    element,
    /**
     * @param {string} lead heard first, and not shown
     * @param {string} message
     * @param {boolean} again have it read out even if it has not changed
     */
    update(lead, message, again) {
      const unchanged = shown.textContent === message;
      setText(spoken, lead && `${lead} `);
      setText(shown, again && unchanged ? `${message}\u00a0` : message);
    },
  };
}
