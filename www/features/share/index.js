import styles from "./styles.css?url";

/** @type {import("../../types.js").Feature<import("./context.js").Words>} */
export default {
  words: {
    en: () => import("./words/en.js"),
    es: () => import("./words/es.js"),
    ja: () => import("./words/ja.js"),
  },
  styles,
  sheets: {
    link: () => import("./link.js"),
    letter: () => import("./letter.js"),
    homes: () => import("./homes.js"),
    takeback: () => import("./takeback.js"),
    paste: () => import("./paste.js"),
    tab: () => import("./own-tab.js"),
    export: () => import("./export/export.js"),
  },
};
