/** @import { Direction } from "../../../types.js" */
/** @import { Of1, Of2, OfCount } from "../../../words/sentences.js" */

export default {
  unreadable: "A saved game is damaged or from a newer version. It has been set aside, untouched.",
  /** @type {Of2} */
  badOption: (name, why) => `The “${name}” option could not be used. ${why}`,

  /** Each is given the square at the line's end. @type {Record<Direction, Of1>} */
  direction: {
    up: (square) => `up column ${square[0]}`,
    down: (square) => `down column ${square[0]}`,
    left: (square) => `left along row ${square[1]}`,
    right: (square) => `right along row ${square[1]}`,
    up_left: () => "diagonally up and left",
    up_right: () => "diagonally up and right",
    down_left: () => "diagonally down and left",
    down_right: () => "diagonally down and right",
  },
  /** @type {Of2} */
  line: (direction, end) => `${direction}, ending at your ${end}`,
  /** @type {(lines: string[]) => string} */
  lines: (lines) => lines.join("; "),
  /** @type {Of2} */
  encloses: (square, lines) => `${square} flips ${lines}.`,
  /** @type {Of1} */
  tapAgain: (square) => `Tap ${square} again to play it.`,
  /** @type {Of1} */
  flipThem: (name) => `${name}, tap each disc that your move turns over.`,
  /** @type {OfCount} */
  leftToFlip: (count) => `${count} to turn.`,
  /** @type {Of1} */
  missed: (lines) => `Still to turn over: ${lines}.`,
  /** @type {Of2} */
  mayTakeBack: (name, square) => `${name}, may ${square} be taken back?`,
  /** @type {Of1} */
  toSend: (name) => `Send the link, and ${name} can play.`,
  /** @type {Of1} */
  waitingFor: (name) => `Waiting for ${name}.`,
  /** @type {Of1} */
  mayPlayOn: (name) => `${name}, may the resignation be taken back?`,
  evenOpening: "An even opening was drawn at random.",
  timeIsUp: "It is the time you agreed to stop.",

  button: {
    allow: "Yes, take it back",
    decline: "No, it stays",
    doneFlipping: "Done",
    flipForMe: "Turn them for me",
    stop: "Stop here",
    putAside: "Put aside",
    playOn: "Play on",
    sendMove: "Send my move",
    sendGame: "Send the game",
    sendAgain: "Send again",
    rematch: "Swap and play",
  },

  result: {
    fairer: "A different head start might make the next game closer.",
    seeHow: "See how",
    secondTry: "A second try, not counted.",
    /** @type {Of1} */
    wins: (name) => `${name} wins`,
    draw: "A draw",
    /** @type {(name: string, count: number) => string} */
    discs: (name, count) => `${name}: ${count}`,
    /** @type {(dark: string, darkWins: number, light: string, lightWins: number) => string} */
    tally: (dark, darkWins, light, lightWins) => `Games won: ${dark} ${darkWins}, ${light} ${lightWins}.`,
    /** @type {(count: number) => string} */
    draws: (count) => `Draws: ${count}.`,
  },
};
