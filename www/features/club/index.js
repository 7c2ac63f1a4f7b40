import { eveningSheet } from "./evening.js";
import { finishSheet } from "./finish.js";
import { hourSheet } from "./hour.js";
import { namesSheet } from "./names.js";
import { planSheet } from "./plan.js";
import { printSheet } from "./print.js";
import { rulesSheet } from "./rules.js";
import { seasonsSheet } from "./seasons.js";
import { seatsSheet } from "./seats.js";
import styles from "./styles.css?url";
import { tableSheet } from "./table.js";
import { tournamentSheet } from "./tournament.js";
import words from "./words/en.ftl";

/** @type {import("../../types.js").Feature} */
export default {
  words,
  styles,
  sheets: {
    hour: hourSheet,
    names: namesSheet,
    table: tableSheet,
    seats: seatsSheet,
    evening: eveningSheet,
    finish: finishSheet,
    rules: rulesSheet,
    seasons: seasonsSheet,
    plan: planSheet,
    tournament: tournamentSheet,
    print: printSheet,
  },
};
