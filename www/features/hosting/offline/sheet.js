import { Download, Library } from "lucide";
import { h, setText } from "../../../dom.js";
import { button, buttonRow } from "../../../old-base/controls/button.js";
import { callout, folded, hint, newsLine } from "../../../old-base/controls/text.js";
import { saveFile } from "../../../platform/files.js";
import { isHomeScreenApp } from "../../../platform/home-screen.js";
import { sayMissing, storedState } from "./stored.js";

/** @import { Context, Sheet, Words } from "../context.js" */

const SINGLE_FILE = "reversi-offline.html";

/**
 * Some hosts answer for a missing file with a page of their own, or with index.html.
 * @param {Blob} file
 */
const isWholeGame = async (file) => (await file.text()).includes("data:application/wasm;base64,");

/** @param {Words["offline"]} words */
function singleFile(words) {
  const news = newsLine();
  /** Kept, because a share sheet may refuse to open after a slow download, and need a second tap. @type {Blob | undefined} */
  let file;
  async function save() {
    setText(news, words.downloading);
    try {
      if (!file) {
        const response = await fetch(SINGLE_FILE);
        const found = await response.blob();
        if (!response.ok || !(await isWholeGame(found))) return setText(news, words.noFile);
        file = found;
      }
      setText(news, (await saveFile(SINGLE_FILE, file)) ? words.fileSaved(SINGLE_FILE) : words.fileNotSaved);
    } catch {
      setText(news, words.fileNeedsConnection);
    }
  }
  return folded(
    words.file,
    h("p", {}, words.fileHow),
    buttonRow(button(words.download, save, { icon: Download })),
    news,
  );
}

/**
 * Whether the game is ready for a hall with no Wi-Fi, and the other ways to take it along.
 * @param {Context} context
 * @returns {Sheet}
 */
export default function offlineSheet(context) {
  const words = context.words.offline;
  const state = h("div", { "aria-live": "polite" });

  /** @param {"missing" | "store_all"} kind */
  async function showState(kind) {
    state.replaceChildren(callout(words.preparing));
    const found = await storedState(kind);
    const warn = (/** @type {string} */ text) => callout(text, { warning: true });
    const storing = (/** @type {string} */ label) =>
      buttonRow(button(label, () => showState("store_all"), { primary: true }));
    if (found === "impossible") state.replaceChildren(warn(words.impossible));
    else if (found === "failed") state.replaceChildren(warn(words.failed), storing(words.again));
    else if (found.length === 0) {
      state.replaceChildren(callout(words.ready), hint(words.address(new URL(".", location.href).href)));
    } else {
      const why = kind === "store_all" ? `${words.failed} ` : "";
      state.replaceChildren(warn(why + sayMissing(context, found)), storing(words.storeRest));
    }
  }
  showState("missing");

  const backUp = buttonRow(button(words.backUp, () => context.open("shelf/shelf"), { icon: Library }));
  const asApp = [h("p", {}, words.sevenDays), folded(words.install, h("p", {}, words.installHow), backUp)];
  return { title: words.title, body: h("div", {}, state, ...(isHomeScreenApp ? [] : asApp), singleFile(words)) };
}
