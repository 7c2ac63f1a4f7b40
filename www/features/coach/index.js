import { seatMarks } from "../../shell/controls/seat-marks.js";
import { adviceView } from "./advice.js";
import { asPracticeSheet } from "./as-practice.js";
import { compareSheet } from "./compare.js";
import { levelsSheet } from "./levels.js";
import { lossesSheet } from "./numbers/losses.js";
import { practiceView } from "./practice.js";
import { reviewView } from "./review/review.js";
import { sketchView } from "./sketch.js";
import styles from "./styles.css?url";
import words from "./words/en.ftl";

/** @import { Context, Feature, View } from "../../types.js" */

/** @type {<Given>(make: (context: Context, given: Given) => View) => typeof make} */
const withMarks = (make) => (context, given) => {
  const view = make(context, given);
  return (snapshot) => ({ marks: seatMarks(snapshot), ...view(snapshot) });
};

/** @type {Feature} */
export default {
  words,
  styles,
  sheets: { "as-practice": asPracticeSheet, compare: compareSheet, levels: levelsSheet, losses: lossesSheet },
  views: {
    advice: withMarks(adviceView),
    practice: withMarks(practiceView),
    review: withMarks(reviewView),
    sketch: sketchView,
  },
};
