import styles from "./styles.css?url";

/** @type {import("../../types.js").Feature<import("./context.js").Words>} */
export default {
  words: {
    en: () => import("./words/en.js"),
    es: () => import("./words/es.js"),
    ja: () => import("./words/ja.js"),
  },
  styles,
};
