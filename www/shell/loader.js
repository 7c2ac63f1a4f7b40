import { linkStyles } from "../dom.js";
import { FEATURES } from "../features/index.js";
import { once } from "../once.js";
import { isolating } from "../words/isolate.js";
import { COMMON_WORDS } from "../words/languages.js";
import CONTROL_STYLES from "./controls/controls.css?url";

/** @import { Catalogs, CommonWords, Feature, Language } from "../types.js" */

/** Fetches one board's features, with their styles and their words in its one language. */
export class Loader {
  #root;
  /** @type {Map<string, () => Promise<unknown>>} */
  #styles = new Map();
  /** The words in use, and where their translations are. @type {Map<string, { words: unknown, catalogs: Catalogs<unknown> }>} */
  #loaded = new Map();

  /**
   * @param {ShadowRoot} root
   * @param {Language} language
   * @param {CommonWords} common
   */
  constructor(root, language, common) {
    this.#root = root;
    this.language = language;
    this.common = isolating(common);
  }

  /** @param {string} feature */
  wordsOf(feature) {
    return this.#loaded.get(feature)?.words;
  }

  /**
   * @param {string} name
   * @param {(feature: Feature) => unknown} [alongside] starts a further download at the same time
   * @returns {Promise<Feature>}
   */
  async feature(name, alongside) {
    const entry = FEATURES[name];
    if (!entry) throw new Error(`There is no feature called ${name}`);
    const [{ default: feature }] = await Promise.all([entry.load(), this.#link(CONTROL_STYLES)]);
    const { language } = this;
    const { words: catalogs, styles } = feature;
    const [catalog] = await Promise.all([catalogs[language](), styles && this.#link(styles), alongside?.(feature)]);
    if (language !== this.language) return this.feature(name);
    this.#loaded.set(name, { words: isolating(catalog.default), catalogs });
    return feature;
  }

  /**
   * Changes all the words at once, or none of them.
   * @param {Language} language
   * @returns {Promise<void>}
   */
  async translate(language) {
    const entries = [...this.#loaded.values()];
    const [common, ...catalogs] = await Promise.all([
      COMMON_WORDS[language](),
      ...entries.map((entry) => entry.catalogs[language]()),
    ]);
    if (this.#loaded.size > entries.length) return this.translate(language);
    [...this.#loaded.values()].forEach((entry, place) => {
      entry.words = isolating(catalogs[place]?.default);
    });
    this.common = isolating(common.default);
    this.language = language;
  }

  /** @param {string} url */
  #link(url) {
    const link = this.#styles.get(url) ?? once(() => linkStyles(this.#root, url));
    this.#styles.set(url, link);
    return link();
  }
}
