// add-to-your-site.html: an organizer picks options, sees the board, and copies the code.

import { h, setAttribute, setText } from "../../../dom.js";
import loadCodec from "../../../module/index.js";
import { OPTIONS } from "../../../options.js";
import { isOnlyHere } from "../../../platform/address.js";
import { copyField } from "../../../platform/clipboard.js";
import { button } from "../../../shell/controls/button.js";
import { bind, choicesOf, Form } from "../../../shell/controls/form.js";
import { chooseLanguage } from "../../../words/languages.js";
import { attributesOf, choiceFields, USUAL } from "./choices.js";
import { codeFor, folderAt } from "./code.js";

/** @import { Words } from "./choices.js" */
/** @import { Attributes, Site } from "./code.js" */

/** @type {import("../context.js").Catalogs<Words>} */
const CATALOGS = {
  en: () => import("./words/en.js"),
  es: () => import("./words/es.js"),
  ja: () => import("./words/ja.js"),
};

/**
 * A link to a zip file. A site that was unpacked from one has none, so it shows only if it works.
 * @param {string} href
 * @param {string} label
 * @param {Form} form
 * @param {() => boolean} wanted
 */
function download(href, label, form, wanted) {
  let exists = false;
  fetch(href, { method: "HEAD" }).then(
    ({ ok }) =>
      form.change(() => {
        exists = ok;
      }),
    () => {},
  );
  return form.when(() => exists && wanted(), h("a", { href, download: true }, label));
}

/**
 * @param {Form} form
 * @param {() => Attributes} attributes
 * @param {Words} words
 */
function pasteFields(form, attributes, words) {
  const place = { site: /** @type {Site} */ ("frame"), address: new URL(".", location.href).href };
  const usesPlugin = () => place.site === "wordpress";
  const steps = h("p");
  const warning = h("p", { class: "warning", "aria-live": "polite" });
  const code = h("textarea", { readonly: true, rows: 5, spellcheck: "false" });
  const result = h("p", { "aria-live": "polite" });
  form.follow(() => {
    const folder = folderAt(place.address);
    const problem = folder ? isOnlyHere(folder) && words.privateAddress : words.badAddress;
    setText(steps, words.steps[place.site]);
    setText(warning, (!usesPlugin() && problem) || "");
    setText(result, "");
    code.value = codeFor(place.site, attributes(), folder, words.fallback);
  });
  const copy = async () => setText(result, (await copyField(code)) ? words.copied : words.notCopied);
  const address = form.text(
    bind(() => place, "address"),
    words.address,
    { type: "url" },
  );
  return [
    form.choice(
      bind(() => place, "site"),
      words.site,
      choicesOf(words.sites),
    ),
    steps,
    form.when(() => !usesPlugin(), address),
    warning,
    h("label", { class: "field" }, h("b", {}, words.code), code),
    h(
      "div",
      { class: "buttons" },
      button(words.copyCode, copy, { primary: true }),
      download("reversi-wordpress.zip", words.getPlugin, form, usesPlugin),
      download("reversi-site.zip", words.getSite, form, () => !usesPlugin()),
    ),
    result,
  ];
}

async function start() {
  const lang = chooseLanguage(new URLSearchParams(location.hash.slice(1)).get("lang") ?? navigator.language);
  const [{ default: words }] = await Promise.all([CATALOGS[lang](), loadCodec()]);
  const choices = { ...USUAL, lang };
  const form = new Form();
  const preview = h(/** @type {"div"} */ ("reversi-table"));
  form.follow(() => {
    const attributes = new Map(attributesOf(choices));
    for (const name of OPTIONS) setAttribute(preview, name, attributes.get(name));
  });

  /** @type {(title: string, ...content: Node[]) => HTMLElement} */
  const step = (title, ...content) => h("section", {}, h("h2", {}, title), ...content);
  document.title = words.title;
  document.documentElement.lang = lang;
  document
    .querySelector("main")
    ?.replaceChildren(
      h("a", { href: "./" }, words.play),
      h("h1", {}, words.title),
      h("p", {}, words.intro),
      h(
        "div",
        { class: "columns" },
        step(words.choose, ...choiceFields(form, choices, words)),
        step(words.check, preview),
      ),
      step(words.copy, ...pasteFields(form, () => attributesOf(choices), words)),
    );
}

start();
