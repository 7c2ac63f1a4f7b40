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
    levels: () => import("./levels.js"),
    moves: () => import("./moves.js"),
  },
  views: {
    advice: () => import("./advice.js"),
    practice: () => import("./practice.js"),
    review: () => import("./review.js"),
    sketch: () => import("./sketch.js"),
  },
};
