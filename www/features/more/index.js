import { moreSheet } from "./menu.js";
import { resignSheet } from "./resign.js";
import { thisGameSheet } from "./this-game.js";
import words from "./words/en.ftl";

/** @type {import("../../types.js").Feature} */
export default { words, sheets: { more: moreSheet, game: thisGameSheet, resign: resignSheet } };
