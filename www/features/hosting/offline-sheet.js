import { h, setText } from "../../dom.js";
import { button } from "../../shell/controls/button.js";
import { askWorker } from "./offline/ask.js";

/** @import { Context, Sheet } from "./context.js" */

/**
 * Whether the game is ready for a hall with no Wi-Fi, and the other ways to take it along.
 * @param {Context} context
 * @returns {Sheet}
 */
export default function offlineSheet(context) {
  const words = context.words.offline;
  const state = h("p", { class: "callout" }, words.preparing);
  const engine = h("p");
  const storeEngine = button(words.storeEngine, async () => {
    setText(engine, words.preparing);
    showEngine(await askWorker({ kind: "store_engine" }), words.failed);
  });
  storeEngine.hidden = true;

  /**
   * @param {boolean} stored
   * @param {string} otherwise
   */
  function showEngine(stored, otherwise) {
    setText(engine, stored ? words.engineReady : otherwise);
    storeEngine.hidden = stored;
  }

  async function showState() {
    const { active, installing } = await navigator.serviceWorker.register("sw.js");
    const failed = () => installing?.state === "redundant" && setText(state, words.failed);
    if (!active) installing?.addEventListener("statechange", failed);
    showEngine(await askWorker({ kind: "has_engine" }), words.engineMissing);
    setText(state, words.ready);
  }
  showState().catch(() => setText(state, words.impossible));

  const body = h(
    "div",
    {},
    h("div", { "aria-live": "polite" }, state, engine),
    storeEngine,
    h("h3", {}, words.install),
    h("p", {}, words.installHow),
    button(words.shelf, () => context.open("shelf/shelf")),
    h("h3", {}, words.file),
    h("p", {}, words.fileHow),
    button(words.download, () => h("a", { href: "reversi-offline.html", download: "" }).click()),
  );
  return { title: words.title, body };
}
