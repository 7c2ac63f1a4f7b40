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
    shelf: () => import("./shelf.js"),
    game: () => import("./game.js"),
    own: () => import("./own.js"),
    deleted: () => import("./deleted.js"),
    import: () => import("./import/import.js"),
  },
};

export default oldFeature("shelf", feature);
