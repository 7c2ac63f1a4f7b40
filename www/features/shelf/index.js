import { backupSheet } from "./backup.js";
import { deletedSheet } from "./deleted.js";
import { gameSheet } from "./game.js";
import { noteSheet } from "./note.js";
import { ownGamesSheet } from "./own.js";
import { restoreSheet } from "./restore.js";
import { shelfSheet } from "./shelf.js";
import styles from "./styles.css?url";
import words from "./words/en.ftl";

/** @type {import("../../types.js").Feature} */
export default {
  words,
  styles,
  sheets: {
    shelf: shelfSheet,
    game: gameSheet,
    note: noteSheet,
    own: ownGamesSheet,
    deleted: deletedSheet,
    backup: backupSheet,
    restore: restoreSheet,
  },
};
