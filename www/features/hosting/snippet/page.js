// add-to-your-site.html: an organizer picks options, sees the board, and copies the code.
import loadCodec from "../../../module/index.js";
import { each, html } from "../../../shell/controls/html.js";
import { Surface } from "../../../shell/controls/surface.js";
import { chooseLanguage, LANGUAGES } from "../../../words/languages.js";
import SHARED_WORDS from "../../../words/shared/en.ftl";
import { Words } from "../../../words/words.js";
import { boardOf, choiceFields, USUAL } from "./choices.js";
import { pasteFields } from "./paste.js";
import { relayFields } from "./relay.js";
import OWN_WORDS from "./words/en.ftl";

/** @type {(title: string, content: unknown) => unknown} */
const step = (title, content) => html`<section><h2>${title}</h2>${content}</section>`;

async function start() {
  const lang = chooseLanguage(new URLSearchParams(location.hash.slice(1)).get("lang") ?? navigator.language);
  const words = new Words(LANGUAGES, lang);
  const { t } = words;
  await Promise.all([words.add(SHARED_WORDS), words.add(OWN_WORDS), loadCodec()]);
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const surface = new Surface(main, page);
  const choices = { ...USUAL, lang };
  const paste = pasteFields(t, () => surface.draw());
  const relay = relayFields(t);
  /** The last board that could be shown. */
  let previewed = "";

  function page() {
    const { attributes, fault } = boardOf(t, choices);
    if (attributes) previewed = `./#${new URLSearchParams([...attributes, ["trial", ""]])}`;
    // Each choice gets a frame of its own, which starts as a new visitor's would.
    const frame = each([previewed], String, (src) => html`<iframe src=${src} title=${t("snippet-preview")}></iframe>`);
    return html`<a href="./">${t("snippet-play")}</a>
      <h1>${t("snippet-title")}</h1>
      <p>${t("snippet-intro")}</p>
      <div class="columns">
        ${step(t("snippet-choose"), [choiceFields(t, choices, fault), relay.draw()])}
        ${step(t("snippet-check"), html`<div class="preview">${frame}</div>`)}
      </div>
      ${step(t("snippet-copy"), paste(attributes && [...attributes, ...relay.attributes()]))}`;
  }

  document.title = t("snippet-title");
  Object.assign(document.documentElement, { lang, dir: words.direction });
  main.replaceChildren();
  surface.draw();
}

start();
