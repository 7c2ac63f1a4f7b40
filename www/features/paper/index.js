import { editorView } from "./editor.js";
import { paperSheet } from "./home.js";
import { invitationSheet } from "./invitation.js";
import { kitSheet } from "./kit.js";
import { puzzlesSheet } from "./puzzles.js";
import styles from "./styles.css?url";
import words from "./words/en.ftl";

/** @type {import("../../types.js").Feature} */
export default {
  words,
  styles,
  sheets: { home: paperSheet, kit: kitSheet, puzzles: puzzlesSheet, invitation: invitationSheet },
  views: { editor: editorView },
};
