// The block in WordPress's editor: a preview, and the same choices as the snippet page.
import { optionsOf } from "../www/features/hosting/snippet/options.js";
import SNIPPET_WORDS from "../www/features/hosting/snippet/words/en.ftl";
import { chooseLanguage, LANGUAGES } from "../www/words/languages.js";
import RELAY_WORDS from "../www/words/shared/relay/en.ftl";
import RULES_WORDS from "../www/words/shared/rules/en.ftl";
import { Words } from "../www/words/words.js";

/** @typedef {Record<string, string | undefined>} Attributes */

const { blocks, blockEditor, components, element } = Reflect.get(window, "wp");
/** @type {{ page: string, language: string }} */
const site = Reflect.get(window, "neighborhoodReversi");
const words = new Words(LANGUAGES, chooseLanguage(document.documentElement.lang));
const { t } = words;
const make = element.createElement;

/** @param {{ attributes: Attributes, setAttributes(changes: Attributes): void }} block */
function fields({ attributes, setAttributes }) {
  const options = optionsOf(t);
  options.lang.choices.unshift({ value: "", label: t("snippet-site-language") });
  /** @param {string} name */
  const bound = (name) => ({
    value: attributes[name] ?? "",
    onChange: (/** @type {string} */ value) => setAttributes({ [name]: value || undefined }),
  });
  /**
   * The first choice is the board's usual one, which needs no attribute.
   * @param {keyof typeof options} name
   * @param {object} [changes]
   */
  const menu = (name, changes) =>
    make(components.SelectControl, {
      label: options[name].label,
      options: options[name].choices.map(({ value, label }, place) => ({ value: place > 0 ? value : "", label })),
      ...bound(name),
      ...changes,
    });

  // What belongs to one use of the board would spoil another.
  const changeMode = (/** @type {string} */ mode) =>
    setAttributes({ mode: mode || undefined, moves: undefined, opponent: undefined, rules: undefined });
  return [
    menu("mode", { onChange: changeMode }),
    !attributes.mode && menu("rules"),
    !attributes.mode && menu("opponent"),
    attributes.mode === "replay" &&
      make(components.TextControl, { label: t("snippet-plain-moves"), ...bound("moves") }),
    menu("theme"),
    menu("lang"),
    !attributes.mode &&
      make(components.TextControl, { label: t("relay-address"), help: t("snippet-relay-what"), ...bound("relay") }),
  ];
}

/** @param {Parameters<typeof fields>[0]} block */
function edit(block) {
  const options = Object.entries({ ...block.attributes, lang: block.attributes.lang ?? site.language, trial: "" });
  const given = /** @type {string[][]} */ (options.filter(([, value]) => typeof value === "string"));
  const src = `${site.page}#${new URLSearchParams(given)}`;
  // A click has to reach the editor, to select the block.
  const style = { display: "block", width: "100%", height: 640, border: 0, pointerEvents: "none" };
  return make(
    "div",
    blockEditor.useBlockProps(),
    make(blockEditor.InspectorControls, {}, make(components.PanelBody, {}, ...fields(block))),
    make("iframe", { key: src, src, style, title: t("snippet-preview"), tabIndex: -1 }),
  );
}

// The sentences are inside this script, so the block is there before the editor starts.
Promise.all([SNIPPET_WORDS, RULES_WORDS, RELAY_WORDS].map((catalog) => words.add(catalog))).then(() =>
  blocks.registerBlockType("neighborhood-reversi/board", {
    apiVersion: 3,
    title: t("snippet-block-title"),
    icon: "marker",
    category: "embed",
    keywords: ["reversi"],
    supports: { html: false },
    edit,
    save: () => null,
  }),
);
