import { offlineSheet } from "./offline/sheet.js";
import styles from "./styles.css?url";
import words from "./words/en.ftl";

/** @type {import("../../types.js").Feature} */
export default {
  words,
  styles,
  // The check brings the scripts of all that it tries.
  sheets: {
    offline: offlineSheet,
    check: async (context) => (await import("./check.js")).checkSheet(context),
  },
};
