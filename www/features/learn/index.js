import { aboutSheet } from "./about.js";
import { courseSheet, takeawaySheet } from "./course.js";
import { exerciseView } from "./exercise.js";
import { homeSheet } from "./home.js";
import { lessonView } from "./lesson.js";
import { openingView } from "./opening.js";
import { resultSheet } from "./result.js";
import styles from "./styles.css?url";
import { themesSheet } from "./themes.js";
import words from "./words/en.ftl";

/** @type {import("../../types.js").Feature} */
export default {
  words,
  styles,
  sheets: {
    home: homeSheet,
    course: courseSheet,
    takeaway: takeawaySheet,
    themes: themesSheet,
    result: resultSheet,
    about: aboutSheet,
  },
  views: { puzzle: exerciseView, chapter: openingView, lesson: lessonView },
};
