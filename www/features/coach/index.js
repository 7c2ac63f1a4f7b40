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
    compare: () => import("./compare.js"),
    summary: () => import("./summary.js"),
  },
  views: {
    advice: () => import("./advice.js"),
    review: () => import("./review-view.js"),
    walk: () => import("./walk.js"),
  },
};
