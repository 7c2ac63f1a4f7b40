import fault from "../../../old-base/words/link-faults/en.js";
import exporting from "../export/words/en.js";

export default {
  export: exporting,
  fault,

  share: {
    title: "Share",
    others: { title: "A picture or a file", hint: "For printing, or for other programs" },
    how: "The link holds the moves and your agreement.",
    what: "What to share",
    wholeGame: "The whole game",
    position: "Only this position",
    names: "Include our names",
    link: "Link",
    code: "The link as a QR code",
    scan: "Or point another device’s camera at this.",
    copy: "Copy the link",
    send: "Send…",
    copied: "The link is copied.",
    notCopied: "The link is selected. Copy it from the box.",
    onlyHere:
      "This address works only on this device. Someone with their own copy of the game can paste the link under “Open a link you were sent”.",
  },

  homes: {
    title: "Play from two homes",
    question: "Each of you plays on your own device, and sends a link after each move. Who plays on this one?",
  },

  letter: {
    title: "Send my move",
    /** @param {string} name */
    how: (name) => `Send this link to ${name} in any message. It holds the moves, your agreement and your names.`,
    sent: "I have sent it",
  },

  takeback: {
    title: "A takeback",
    question: "The link takes back a move that was sent earlier, and any played since. May it?",
    allow: "Yes, take it back",
    decline: "No, it stays",
    done: "The link took back a move.",
  },

  paste: {
    title: "Open a link you were sent",
    field: "Paste the link here",
    open: "Open the link",
  },

  older: "That link is from earlier in this game, so your later moves were kept.",
  openOlder: "Open it separately",
  answer: "Playing by link? Send a new one with your move.",

  ownTab: {
    mayNotLast: "Inside another site’s page, your saved game may not last.",
    notSaved: "Inside this page, the game is not being saved.",
    title: "Continue in its own tab",
    how: "Your game comes along, and is saved there.",
    open: "Open the tab",
    refused: "This site does not let the game open a tab. Copy the link, open a new tab yourself, and paste it there.",
  },
};
