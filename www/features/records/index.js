import { exportSheet } from "./export/export.js";
import { importSheet } from "./import/import.js";
import { beginSheet } from "./scoresheet/begin.js";
import { movesSheet } from "./scoresheet/moves.js";
import { scoresheetView } from "./scoresheet/view.js";
import styles from "./styles.css?url";
import words from "./words/en.ftl";

/** @type {import("../../types.js").Feature} */
export default {
  words,
  styles,
  sheets: { import: importSheet, export: exportSheet, "tap-in": beginSheet, moves: movesSheet },
  views: { scoresheet: scoresheetView },
};
