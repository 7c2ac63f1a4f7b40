// add-to-your-site.html: an organizer picks options, sees the board, and copies the code.
import { h } from "../../../dom.js";
import loadCodec from "../../../module/index.js";
import { Form } from "../../../old-base/controls/form.js";
import { chooseLanguage } from "../../../words/languages.js";
import { boardOf, choiceFields, USUAL } from "./choices.js";
import { pasteFields } from "./paste.js";

const ENGLISH = () => import("./words/en.js");

/** @type {import("../context.js").Catalogs<import("./choices.js").Words>} */
const CATALOGS = {
  en: ENGLISH,
  es: () => import("./words/es.js"),
  ja: () => import("./words/ja.js"),
};

async function start() {
  const lang = chooseLanguage(new URLSearchParams(location.hash.slice(1)).get("lang") ?? navigator.language);
  const [{ default: words }] = await Promise.all([(CATALOGS[lang] ?? ENGLISH)(), loadCodec()]);
  const choices = { ...USUAL, lang };
  const attributes = () => boardOf(choices, words).attributes;
  const form = new Form();

  // Each choice gets a frame of its own, which starts as a new visitor's would.
  const preview = h("div", { class: "preview" });
  let shown = "";
  form.follow(() => {
    const chosen = attributes();
    const src = chosen && `./#${new URLSearchParams([...chosen, ["trial", ""]])}`;
    if (!src || src === shown) return;
    shown = src;
    preview.replaceChildren(h("iframe", { src, title: words.preview }));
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
      step(words.copy, ...pasteFields(form, attributes, words)),
    );
}

start();
