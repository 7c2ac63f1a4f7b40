import { offlineSheet } from "./offline/sheet.js";
import styles from "./styles.css?url";
import words from "./words/en.ftl";

/** @type {import("../../types.js").Feature} */
export default {
  words,
  styles,
  sheets: {
    offline: offlineSheet,
    // It brings the scripts of all that it tries.
    check: async (context) => (await import("./check.js")).checkSheet(context),
  },
};
