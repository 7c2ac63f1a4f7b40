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

export default oldFeature("coach", feature);
