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
    home: () => import("./home.js"),
    kit: () => import("./kit.js"),
    puzzles: () => import("./puzzles.js"),
    invitation: () => import("./invitation.js"),
  },
  views: {
    editor: () => import("./editor.js"),
  },
};

export default oldFeature("paper", feature);
