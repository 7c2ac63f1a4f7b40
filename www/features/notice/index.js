import { gameView } from "./game.js";
import { handOutSheet } from "./hand-out.js";
import { makeSheet } from "./make.js";
import { noticesView } from "./notices.js";
import styles from "./styles.css?url";
import words from "./words/en.ftl";

/** @type {import("../../types.js").Feature} */
export default {
  words,
  styles,
  sheets: { make: makeSheet, "hand-out": handOutSheet },
  views: { notices: noticesView, game: gameView },
};
