import { agreedSheet } from "./agreed.js";
import { editSheet } from "./edit.js";
import { everyoneSheet } from "./everyone.js";
import { forgetSheet } from "./forget.js";
import { nameSheet } from "./name.js";
import { personSheet } from "./person.js";
import { pickSheet } from "./pick.js";
import styles from "./styles.css?url";
import { termsSheet } from "./terms.js";
import { whoSheet } from "./who.js";
import words from "./words/en.ftl";

/** @type {import("../../types.js").Feature} */
export default {
  words,
  styles,
  sheets: {
    who: whoSheet,
    terms: termsSheet,
    agreed: agreedSheet,
    pick: pickSheet,
    name: nameSheet,
    everyone: everyoneSheet,
    person: personSheet,
    edit: editSheet,
    forget: forgetSheet,
  },
};
