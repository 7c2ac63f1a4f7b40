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
    chapter: () => import("./chapter.js"),
    takeaway: () => import("./takeaway.js"),
    themes: () => import("./themes.js"),
    about: () => import("./about.js"),
  },
  views: {
    puzzle: () => import("./exercise.js"),
    lesson: () => import("./lesson.js"),
  },
};

export default oldFeature("learn", feature);
