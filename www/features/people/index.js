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
    who: () => import("./who.js"),
    terms: () => import("./terms.js"),
    agreed: () => import("./agreed.js"),
    pick: () => import("./pick.js"),
    name: () => import("./name.js"),
    everyone: () => import("./everyone.js"),
    person: () => import("./person.js"),
    forget: () => import("./forget.js"),
  },
};

export default oldFeature("people", feature);
