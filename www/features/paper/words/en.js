import { plurals } from "../../../old-base/words/plural.js";
import rules from "../../../old-base/words/rules/en.js";

/** @import { Of1, Of2, OfCount } from "../../../old-base/words/sentences.js" */

const { counted } = plurals("en");

export default {
  rules,

  home: {
    title: "Paper",
    kit: "A board, pieces and this position",
    puzzles: "For the notice board, with the answers overleaf",
    invitation: "A card to print or send",
    group: "A poster with a QR code",
    editor: "Set up its position here, and play on",
  },

  title: "Print a paper kit",
  size: "Size",
  sizes: {
    small: { label: "One sheet", hint: "Squares of almost 2 cm." },
    large: { label: "Large", hint: "Squares of almost 4 cm, over four sheets." },
  },
  whatToPrint: "What to print",
  parts: {
    board: "The board",
    back: "The opening and the rules, for its back",
    pieces: "64 two-faced pieces",
    position: "This game’s position",
  },
  /** @type {OfCount} */
  summary: (pages) => `${counted(pages, "page", "pages")}, in black and white, for A4 or Letter paper.`,
  print: "Print",

  game: "Neighborhood Reversi",
  quarters: ["Top left", "Top right", "Bottom left", "Bottom right"],
  joinQuarters: "Trim the two edges that have no labels, and tape the four quarters together from behind.",
  opening: "The opening position and the rules",
  howToPlay: [
    "Place a disc so that a straight line of the other player’s discs lies between it and one of yours: across, up and down, or diagonally. Turn over every such line, and nothing else.",
    "If you can move, you must. At the end, whoever shows more discs wins, and equal counts are a draw.",
  ],
  pieces: "Pieces",
  foldPieces: "Cut out each strip, fold it on the dashes, and glue it back to back. Then cut the pieces apart.",
  position: "Our game so far",
  /** @type {Of2} */
  named: (name, color) => `${name} (${color})`,
  over: "The game is over.",
  /** @type {(dark: number, light: number) => string} */
  placed: (dark, light) => `Of their 32 discs, dark has placed ${dark} and light ${light}.`,

  puzzles: {
    title: "Print six puzzles",
    summary: "Two pages: the puzzles, from easy to hard, and their answers. Print on both sides.",
    onlyHere: "The QR code leads to an address that works only on this device.",
    others: "Other puzzles",
    heading: "Six Reversi puzzles",
    invitation: "Dark is solid and light is open. The answers are overleaf. Scan the code for a new puzzle every day.",
    /** @type {Record<"win" | "best", Of1>} */
    goal: {
      win: (player) => `${player} to play and win`,
      best: (player) => `${player} to play the best move`,
    },
    answers: "The answers",
    /** @type {Of1} */
    thenPlay: (moves) => `Then, with the best play on both sides: ${moves}`,
    /** @type {OfCount} */
    grade: (grade) => `Grade ${grade} of 5. Play it through at:`,
  },

  invitation: {
    title: "Invite a neighbor",
    fields: ["Where", "When", "We stop at"],
    heading: "A game of Reversi?",
    text: "Come and play a friendly board game with me. It takes a minute to learn, and I am happy to show you how.",
    /** In the order of the fields. @type {Of1[]} */
    lines: [(place) => `Where: ${place}`, (time) => `When: ${time}`, (stop) => `We stop at: ${stop}`],
    group: {
      title: "Invite a group",
      heading: "Come and play Reversi",
      text: "A friendly hour for all ages. The game takes a minute to learn, and we will find you a partner.",
      scan: "Scan the code to try the game at home.",
      /** @type {Of1} */
      link: (address) => `Try it at home: ${address}`,
    },
    preview: "Your invitation",
    copy: "Copy",
    share: "Share",
    copied: "The invitation is copied.",
    notCopied: "This browser would not copy it. Select the text above and copy it by hand.",
  },

  editor: {
    title: "Copy a paper board",
    how: "Choose a color, then tap its squares or slide over them.",
    brushes: "What a tap puts on a square",
    erase: "Empty",
    linkWaits: "A link has brought a game. Your position is still here, and Cancel shows that game.",
    /** @type {Of1} */
    toMove: (player) => `${player} to move`,
    /** @type {Of1} */
    mustPass: (player) => `${player} has no move here, so the other player would begin.`,
    clear: "Clear",
    cancel: "Cancel",
    start: "Play from here",
    /** @type {Record<"empty_center" | "adrift" | "already_over", Of1>} */
    impossible: {
      empty_center: (squares) => `The center is always filled first. Still empty: ${squares}.`,
      adrift: (squares) => `Each disc is placed next to another. Cut off from the center: ${squares}.`,
      already_over: () => "There is no move to play here, so this game would already be over.",
    },
  },
};
