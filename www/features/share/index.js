import { homesSheet } from "./homes.js";
import { inviteSheet, letterSheet } from "./letter.js";
import { shareSheet } from "./link.js";
import { joinSheet } from "./live/join.js";
import { relaySheet } from "./live/relay.js";
import { ownTabSheet } from "./own-tab.js";
import { pasteSheet } from "./paste.js";
import styles from "./styles.css?url";
import { takebackSheet } from "./takeback.js";
import words from "./words/en.ftl";

export { followRooms } from "./live/connection.js";
export { invite } from "./live/invite.js";

/** @type {import("../../types.js").Feature} */
export default {
  words,
  styles,
  sheets: {
    link: shareSheet,
    letter: letterSheet,
    invite: inviteSheet,
    join: joinSheet,
    relay: relaySheet,
    homes: homesSheet,
    takeback: takebackSheet,
    paste: pasteSheet,
    tab: ownTabSheet,
  },
};
