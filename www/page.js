// index.html: one <reversi-table> that fills the window and takes its attributes from the fragment.
import "./embed.js";
import { OPTIONS } from "./options.js";
import { dropFromFragment, readFragment } from "./platform/fragment.js";
import { isFramed } from "./platform/place.js";

const table = /** @type {import("./shell/element.js").ReversiTable} */ (document.querySelector("reversi-table"));

async function followFragment() {
  const fragment = readFragment();
  for (const name of OPTIONS) {
    const value = fragment.get(name);
    if (value !== null) table.setAttribute(name, value);
    // Neither another address nor Back is a way out of a public table.
    else if (name !== "public") table.removeAttribute(name);
  }
  const { hash } = location;
  const code = fragment.get("game");
  if (code === null || !(await table.open_link(code)) || location.hash !== hash || isFramed) return;
  // Left in the address, the link would come back at every reload, over whatever was played since.
  dropFromFragment("game");
}

// Frames on one site share their storage, so each fragment is a board of its own.
if (isFramed) table.setAttribute("storage-key", `${location.pathname}#frame${location.hash}`);

// A reload keeps the history's entries for what lay over the game, but not those sheets and views.
if (history.state?.depth) history.go(-history.state.depth);

followFragment();
addEventListener("hashchange", followFragment);

// A finger must still scroll the page around a frame, and this one while it is zoomed in.
const holdStill = () => document.body.classList.toggle("alone", !isFramed && (visualViewport?.scale ?? 1) < 1.01);
holdStill();
visualViewport?.addEventListener("resize", holdStill);

// A move can be typed before anything has the focus.
document.body.addEventListener("keydown", (event) => {
  if (event.target !== document.body) return;
  const handled = !table.dispatchEvent(new KeyboardEvent("keydown", { ...pickKeys(event), cancelable: true }));
  if (handled) event.preventDefault();
});

/** @param {KeyboardEvent} event */
function pickKeys({ key, code, ctrlKey, altKey, metaKey }) {
  return { key, code, ctrlKey, altKey, metaKey };
}
