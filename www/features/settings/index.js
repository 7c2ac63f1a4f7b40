import { settingsSheet } from "./settings.js";
import styles from "./styles.css?url";
import words from "./words/en.ftl";

/** @type {import("../../types.js").Feature} */
export default { words, styles, sheets: { settings: settingsSheet } };
