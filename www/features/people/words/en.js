import { plurals } from "../../../words/plural.js";
import rules from "../../../words/rules/en.js";

const { form } = plurals("en");

export default {
  rules,

  agreement: {
    title: "New game",
    shelvesGame: "Your game is not finished. Start a new one? The old one will be kept on the shelf.",
    dropsGame: "Your game is not finished, and this browser is not saving it. A new game would replace it.",
    nameOf: { dark: "Dark’s name", light: "Light’s name" },
    swap: "Swap colors",
    houseRules: "House rules, one by one",
    manners: "Takebacks, advice, head start and stop time",
    takebacks: {
      question: "Takebacks",
      choices: {
        free: { label: "Freely", hint: "Anyone may take a move back." },
        ask: { label: "If we agree", hint: "The other player is asked first." },
        none: { label: "None", hint: "A placed disc stays." },
      },
    },
    headStart: { question: "A head start of corners for", nobody: "Nobody", howMany: "How many corners" },
    stopTime: {
      label: "Agree on a time to stop",
      hint: "No clock is shown. A quiet note appears when the time comes.",
      at: "Stop at",
      incomplete: "Fill in the whole time, or there will be none.",
      /** @param {string} time */
      agreed: (time) => `We stop at: ${time}`,
    },
    keepPlaying: "Keep playing",
    start: "Start the game",
  },

  opponent: {
    question: "Who is playing",
    twoPeople: "Two people",
    alone: "Me and the computer",
    side: "The computer plays",
    strength: "How well it plays",
    /** @type {(level: number, name: string) => string} */
    level: (level, name) => `${level}. ${name}`,
    /** @type {(level: number, name: string) => string} */
    seat: (level, name) => `The computer at level ${level}, ${name}`,
  },

  advice: {
    question: "Who may ask for advice",
    choices: { both: "Anyone", dark: "Only dark", light: "Only light", nobody: "Nobody" },
    /** @type {(dark: string, darkCount: number, light: string, lightCount: number) => string} */
    asked: (dark, darkCount, light, lightCount) => `Asked so far: ${dark} ${darkCount}, ${light} ${lightCount}.`,
  },

  agreed: {
    title: "Our agreement",
    ownRules: "Our own mix",
    headStart: "Head start",
    /** @type {(player: string, corners: number) => string} */
    corners: (player, corners) => `${player} starts with ${form(corners, "one corner", `${corners} corners`)}.`,
    stopTime: "Stop time",
    noStopTime: "None",
    holds: "This holds for the whole game. You can change it when you start the next one.",
  },

  help: {
    title: "Help for each player",
    for: { dark: "Help for dark", light: "Help for light" },
    marks: { label: "Mark my legal moves", hint: "A dot shows where I can play." },
    preview: { label: "Show me first", hint: "One tap shows the lines, and a second plays. Good for unsteady hands." },
    flip_myself: { label: "I flip them myself", hint: "I tap each disc to turn it, and missed lines are pointed out." },
  },
};
