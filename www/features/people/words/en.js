import { plurals } from "../../../old-base/words/plural.js";
import rules from "../../../old-base/words/rules/en.js";

/** @import { Of1, Of2, OfCount } from "../../../old-base/words/sentences.js" */

const { form, counted } = plurals("en");

/** @type {OfCount} */
const corners = (count) => counted(count, "corner", "corners");

export default {
  rules,

  who: {
    title: "Who is playing?",
    choose: "Choose",
    guest: "Guest",
    someoneNew: "Someone new",
    showAll: "Everyone",
    find: "Find a name",
    /** @type {Of2} */
    chair: (color, name) => `${color}: ${name}`,
    whoPlays: { dark: "Who plays dark?", light: "Who plays light?" },
    strength: "How well it plays",
    far: "Who sits across the tablet",
    counts: { label: "Count this game", hint: "Its result goes into your tally." },
    /** @type {Of1} */
    keepsWinning: (name) => `${name} won the last three games. This may make it closer.`,
    /** @type {(name: string, count: number) => string} */
    giveCorners: (name, count) => `Give ${name} a head start of ${corners(count)}`,
    playEven: "Play without the head start",
    /** @type {OfCount} */
    waiting: (count) => `${counted(count, "game is", "games are")} waiting for you`,
    start: "Start",
    shelvesGame: "Your game is not finished. Start a new one? The old one will be kept on the shelf.",
    dropsGame: "Your game is not finished, and this browser is not saving it. A new game would replace it.",
    swap: "Swap colors",
    keepPlaying: "Keep playing",
  },

  summary: {
    rules: { neighborhood: "Neighborhood rules", classic: "Classic rules", own: "Our own rules" },
    /** @type {(name: string, count: number) => string} */
    headStart: (name, count) => `${corners(count)} for ${name}`,
    takebacks: { ask: "Takebacks if we agree", none: "No takebacks" },
    noAdvice: "No advice",
    /** @type {Of1} */
    adviceFor: (name) => `Advice only for ${name}`,
    /** @type {Of1} */
    stop: (time) => `Stop at ${time}`,
    evenOpening: "Random even opening",
    resigning: "Resigning allowed",
    twoHomes: "From two homes",
  },

  home: {
    title: "Playing from two homes",
    question: "Who plays on this device",
    both: "Both of us",
    together: "We are at one table.",
    /** @type {Of1} */
    only: (name) => `Only ${name}`,
    byLink: "Each move goes to the other home as a link.",
  },

  name: {
    label: "Name",
    add: "Add",
    rename: "Change the name",
    save: "Save",
    staysHere: "Names stay on this device, unless you send them in a link or a backup.",
    /** @type {Of1} */
    taken: (name) => `${name} is here already. For someone else, add an initial or a nickname.`,
    /** @type {Of1} */
    takenMerge: (name) => `${name} is here already. If they are one person, merge the two.`,
    /** @type {Of1} */
    thatIsMe: (name) => `Choose ${name}`,
    refused: {
      empty: "Type a name first.",
      too_long: "A name can have up to 60 letters.",
      not_saved: "That could not be saved: this browser’s storage is full or switched off.",
    },
  },

  everyone: { title: "People", hidden: "Hidden" },

  person: {
    title: "Player",
    gone: "This person is no longer on this device.",
    games: "Games",
    /** @type {OfCount} */
    count: (count) => `${count.toLocaleString("en")} on the shelf`,
    record: "Against each opponent",
    guests: "Guests",
    /** @type {(wins: number, losses: number, draws: number) => string} */
    results: (wins, losses, draws) => `Won ${wins}, lost ${losses}${draws > 0 ? `, drew ${draws}` : ""}`,
    beaten: "Computer levels beaten",
    help: "Help",
    mark: "Mark",
    picture: "Picture",
    pictures: {
      star: "Star",
      heart: "Heart",
      sun: "Sun",
      moon: "Moon",
      flower: "Flower",
      leaf: "Leaf",
      cat: "Cat",
      dog: "Dog",
      bird: "Bird",
      fish: "Fish",
      anchor: "Anchor",
      music: "Music",
      cup: "Cup",
    },
    color: "Color",
    colors: ["Brown", "Blue", "Purple", "Green", "Ochre", "Wine", "Teal", "Indigo"],
    merge: "Merge with another",
    mergeHint: "For one person with two names",
    /** @type {Of1} */
    mergeHow: (name) => `Choose the name to keep. It gets ${name}’s games and progress. You can undo this later.`,
    /** @type {Of1} */
    separate: (name) => `Undo the merge with ${name}`,
    wasMerged: "They become two people again, each with their own games.",
    hide: { label: "Hide", hint: "No tile under “Who is playing?”. Games and tallies stay." },
  },

  forget: {
    title: "Forget this person",
    /** @type {Of1} */
    removes: (name) => `${name}’s name, help, agreements and progress will be removed from this device.`,
    /** @type {OfCount} */
    gamesStay: (count) => `Their ${counted(count, "game stays", "games stay")} on the shelf, as played by a guest.`,
    instead: "Only an earlier backup can bring them back. To clear a tile and keep everything, hide it instead.",
    confirm: "Forget them",
    keep: "Keep them",
  },

  agreement: {
    houseRules: "House rules, one by one",
    manners: "Takebacks and advice",
    done: "Done",
    takebacks: {
      question: "Takebacks",
      choices: {
        free: { label: "Freely", hint: "Anyone may take a move back." },
        ask: { label: "If we agree", hint: "The other player is asked first." },
        none: { label: "None", hint: "A placed disc stays." },
      },
    },
    keen: {
      title: "For keen players",
      resigning: { label: "Allow resigning", hint: "A player may give up, under More, This game. The other wins." },
      even_opening: {
        label: "Start from a random even opening",
        hint: "Eight moves are played for you, and leave neither side ahead.",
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
  },

  advice: {
    question: "Who may ask for advice",
    anyone: "Anyone",
    nobody: "Nobody",
    /** @type {Of1} */
    only: (name) => `Only ${name}`,
    /** @type {(dark: string, darkCount: number, light: string, lightCount: number) => string} */
    asked: (dark, darkCount, light, lightCount) => `Asked so far: ${dark} ${darkCount}, ${light} ${lightCount}.`,
  },

  agreed: {
    title: "Our agreement",
    ownRules: "Our own mix",
    headStart: "Head start",
    /** @type {(player: string, corners: number) => string} */
    corners: (player, count) => `${player} starts with ${form(count, "one corner", corners(count))}.`,
    stopTime: "Stop time",
    noStopTime: "None",
    holds: "This holds for the whole game. You can change it when you start the next one.",
    secondTry: "This is a second try, so it counts in no tally.",
    /** @type {(level: number, name: string) => string} */
    level: (level, name) => `Level ${level}, ${name}`,
  },

  help: {
    title: "Help for each player",
    /** @type {Of1} */
    for: (name) => `Help for ${name}`,
    marks: { label: "Mark my legal moves", hint: "A dot shows where I can play." },
    preview: { label: "Show me first", hint: "One tap shows the lines, and a second plays. Good for unsteady hands." },
    flip_myself: { label: "I flip them myself", hint: "I tap each disc to turn it, and missed lines are pointed out." },
  },
};
