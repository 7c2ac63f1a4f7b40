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
