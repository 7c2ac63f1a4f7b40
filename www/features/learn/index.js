import { aboutSheet } from "./about.js";
import { chapterSheet, takeawaySheet } from "./chapter.js";
import { exerciseView } from "./exercise.js";
import { homeSheet } from "./home.js";
import { lessonView } from "./lesson.js";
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
    chapter: chapterSheet,
    takeaway: takeawaySheet,
    themes: themesSheet,
    result: resultSheet,
    about: aboutSheet,
  },
  views: { puzzle: exerciseView, lesson: lessonView },
};
