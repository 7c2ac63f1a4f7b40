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
    hour: () => import("./hour.js"),
    names: () => import("./names.js"),
    table: () => import("./table.js"),
    seats: () => import("./seats.js"),
    evening: () => import("./evening.js"),
    seasons: () => import("./seasons.js"),
    plan: () => import("./plan.js"),
    tournament: () => import("./tournament.js"),
    print: () => import("./print.js"),
  },
};

export default oldFeature("club", feature);
