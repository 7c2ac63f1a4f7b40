// index.html: one <reversi-table> that fills the window and takes its attributes from the fragment.
import "./embed.js";
import { OPTIONS } from "./options.js";

const table = /** @type {HTMLElement} */ (document.querySelector("reversi-table"));

function readFragment() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  for (const name of OPTIONS) {
    const value = fragment.get(name);
    if (value === null) table.removeAttribute(name);
    else table.setAttribute(name, value);
  }
}

readFragment();
addEventListener("hashchange", readFragment);

// In a frame, a finger on the board must still scroll the page around it.
document.body.classList.toggle("alone", window === window.top);

// A move can be typed before anything has the focus.
document.body.addEventListener("keydown", (event) => {
  if (event.target !== document.body) return;
  const handled = !table.dispatchEvent(new KeyboardEvent("keydown", { ...pickKeys(event), cancelable: true }));
  if (handled) event.preventDefault();
});

/** @param {KeyboardEvent} event */
function pickKeys({ key, ctrlKey, altKey, metaKey }) {
  return { key, ctrlKey, altKey, metaKey };
}
