import { linkStyles } from "../dom.js";
import { FEATURES } from "../features/index.js";
import { once } from "../once.js";
import SHARED_WORDS from "../words/shared/en.ftl";
import CONTROL_STYLES from "./controls/controls.css?url";

/** @import { Feature } from "../types.js" */

/** Fetches one board's features, with their styles and their words in its one language. */
export class Loader {
  #root;
  /** @type {Map<string, () => Promise<unknown>>} */
  #styles = new Map();
  /** The features that are ready to draw. @type {Map<string, Feature>} */
  ready = new Map();

  /**
   * @param {ShadowRoot} root
   * @param {import("../words/words.js").Words} words
   */
  constructor(root, words) {
    this.#root = root;
    this.words = words;
  }

  /** @param {string} name */
  async feature(name) {
    const entry = FEATURES[name];
    if (!entry) throw new Error(`There is no feature called ${name}`);
    const { words } = this;
    const [{ default: feature }] = await Promise.all([
      entry.load(),
      this.#link(CONTROL_STYLES),
      words.add(SHARED_WORDS),
    ]);
    await Promise.all([words.add(feature.words), feature.styles && this.#link(feature.styles)]);
    this.ready.set(name, feature);
    return feature;
  }

  /** @param {string} url */
  #link(url) {
    const link = this.#styles.get(url) ?? once(() => linkStyles(this.#root, url));
    this.#styles.set(url, link);
    return link();
  }
}
