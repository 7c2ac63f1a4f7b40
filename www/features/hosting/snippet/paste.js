// The last step of the page: which site, and the code for it.
import { Copy } from "lucide";
import { h, setText } from "../../../dom.js";
import { button, buttonRow } from "../../../old-base/controls/button.js";
import { bind, choicesOf, field } from "../../../old-base/controls/form.js";
import { callout, hint, newsLine } from "../../../old-base/controls/text.js";
import { copyField } from "../../../platform/clipboard.js";
import { homeAt, isArchive } from "./address.js";
import { elementCode, frameCode, shortcode } from "./code.js";

/** @import { Form } from "../../../old-base/controls/form.js" */
/** @import { Words } from "./choices.js" */
/** @import { Attributes } from "./code.js" */

const newBoardId = () => Math.random().toString(36).slice(2, 8);

/**
 * A link to a zip file beside this page or, where that was not uploaded, what to do about it.
 * @param {string} href
 * @param {string} label
 * @param {string} otherwise
 */
function download(href, label, otherwise) {
  const place = h("div", {}, h("p", {}, h("a", { href, download: true }, label)));
  const answered = (/** @type {Response} */ { ok, headers }) => {
    // Some hosts answer for a missing file with a page.
    if (!ok || headers.get("content-type")?.includes("html")) place.replaceChildren(hint(otherwise));
  };
  fetch(href, { method: "HEAD" }).then(answered, () => {});
  return place;
}

/**
 * @param {Form} form
 * @param {() => Attributes | undefined} attributes nothing, while the choices have a fault
 * @param {Words} words
 */
export function pasteFields(form, attributes, words) {
  const place = { site: /** @type {keyof Words["sites"]} */ ("frame"), address: new URL(".", location.href).href };
  const usesPlugin = () => place.site === "wordpress";
  let id = newBoardId();
  let idIsUsed = false;
  const steps = h("p");
  const warning = h("div", { "aria-live": "polite" });
  const code = h("textarea", { readonly: true, rows: 6, spellcheck: "false" });
  const news = newsLine();
  const copyButton = button(words.copyCode, copy, { primary: true, icon: Copy });

  function write() {
    const chosen = attributes();
    const home = homeAt(place.address);
    if (!chosen) return { text: "", problem: words.mendMoves };
    if (usesPlugin()) return { text: shortcode(chosen) };
    if (!home) return { text: "", problem: isArchive(place.address) ? words.archiveAddress : words.badAddress };
    const board = { attributes: chosen, id, label: words.fallback };
    const wantsElement = place.site === "element";
    const problem = home.doubt ? words[home.doubt] : wantsElement && !home.script && words.singleFile;
    return { text: (wantsElement ? elementCode : frameCode)(home, board), problem };
  }

  async function copy() {
    // Each copy is a board of its own.
    if (idIsUsed) form.change(() => {});
    idIsUsed = true;
    setText(news, (await copyField(code)) ? words.copied : words.notCopied);
  }
  code.addEventListener("copy", () => {
    idIsUsed = true;
  });

  form.follow(() => {
    if (idIsUsed) id = newBoardId();
    idIsUsed = false;
    const { text, problem } = write();
    code.value = text;
    copyButton.disabled = text === "";
    if (warning.textContent !== problem) warning.replaceChildren(problem ? callout(problem, { warning: true }) : "");
    setText(steps, words.steps[place.site]);
    setText(news, "");
  });

  const value = (/** @type {keyof typeof place} */ name) => bind(() => place, name);
  const address = form.text(value("address"), words.address, { inputmode: "url", autocapitalize: "off", dir: "ltr" });
  return [
    form.choice(value("site"), words.site, choicesOf(words.sites)),
    steps,
    form.when(usesPlugin, download("reversi-wordpress.zip", words.getPlugin, words.noPlugin)),
    form.when(() => !usesPlugin(), h("div", {}, address, download("reversi-site.zip", words.getSite, words.noSite))),
    warning,
    field(words.code, code),
    buttonRow(copyButton),
    news,
  ];
}
