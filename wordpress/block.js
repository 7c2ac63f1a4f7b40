// The block in WordPress's editor: a preview, and the same choices as the snippet page.
import en from "../www/features/hosting/snippet/words/en.js";
import es from "../www/features/hosting/snippet/words/es.js";
import ja from "../www/features/hosting/snippet/words/ja.js";
import { LEVELS } from "../www/levels.js";
import { chooseLanguage, LANGUAGES } from "../www/words/languages.js";

/** @typedef {Record<string, string | undefined>} Attributes */

const { blocks, blockEditor, components, element } = Reflect.get(window, "wp");
/** @type {{ page: string, language: string }} */
const site = Reflect.get(window, "neighborhoodReversi");
const words = { en, es, ja }[chooseLanguage(document.documentElement.lang)] ?? en;
const make = element.createElement;

/** @param {{ attributes: Attributes, setAttributes(changes: Attributes): void }} block */
function fields({ attributes, setAttributes }) {
  /**
   * @param {string} name
   * @param {string} label
   */
  const control = (name, label) => ({
    label,
    value: attributes[name] ?? "",
    onChange: (/** @type {string} */ value) => setAttributes({ [name]: value || undefined }),
  });
  /**
   * @param {Record<string, unknown>} props
   * @param {string[][]} choices the first is the board's usual one, which needs no attribute
   */
  const menu = (props, choices) =>
    make(components.SelectControl, {
      ...props,
      options: choices.map(([value, label], place) => ({ value: place > 0 ? value : "", label })),
    });

  const { preset } = words.rules;
  const presets = Object.entries(preset.choices).map(([name, { label }]) => [name, label]);
  const levels = LEVELS.map(({ level }) => [level, words.level(Number(level))]);
  const languages = Object.entries(LANGUAGES).map(([tag, { name }]) => [tag, name]);
  // What belongs to one use of the board would spoil another.
  const changeMode = (/** @type {string} */ mode) =>
    setAttributes({ mode: mode || undefined, moves: undefined, opponent: undefined, rules: undefined });
  return [
    menu({ ...control("mode", words.mode), onChange: changeMode }, Object.entries(words.modes)),
    !attributes.mode && menu(control("rules", preset.question), presets),
    !attributes.mode && menu(control("opponent", words.opponent), [["", words.twoPeople], ...levels]),
    attributes.mode === "replay" && make(components.TextControl, control("moves", words.plainMoves)),
    menu(control("theme", words.colors), Object.entries(words.themes)),
    menu(control("lang", words.language), [["", words.siteLanguage], ...languages]),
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
    make("iframe", { key: src, src, style, title: words.preview, tabIndex: -1 }),
  );
}

blocks.registerBlockType("neighborhood-reversi/board", {
  apiVersion: 3,
  title: words.blockTitle,
  icon: "marker",
  category: "embed",
  keywords: ["reversi"],
  supports: { html: false },
  edit,
  save: () => null,
});
