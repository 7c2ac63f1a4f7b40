import styles from "./styles.css?url";
import words from "./words/en.ftl";

export { createPauses } from "./pauses.js";

/** @type {import("../../types.js").Feature} */
export default { words, styles };
