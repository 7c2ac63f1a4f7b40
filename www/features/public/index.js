import { closedSheet, menuSheet, newGameSheet, restView } from "./guests.js";
import { stillThereSheet } from "./leaving.js";
import { forgottenSheet, staffSheet, switchSheet } from "./staff.js";
import words from "./words/en.ftl";

export { watchForLeaving } from "./leaving.js";

/** @type {import("../../types.js").Feature} */
export default {
  words,
  sheets: {
    menu: menuSheet,
    "new-game": newGameSheet,
    closed: closedSheet,
    "still-there": stillThereSheet,
    switch: switchSheet,
    staff: staffSheet,
    forgotten: forgottenSheet,
  },
  views: { rest: restView },
};
