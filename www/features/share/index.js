import { oldFeature } from "../../old-base/feature.js";
import styles from "./styles.css?url";

/** @type {import("../../old-base/types.js").Feature<import("./context.js").Words>} */
const feature = {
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

export default oldFeature("share", feature);
