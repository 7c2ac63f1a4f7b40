export default {
  close: "Close",

  more: {
    thisGame: "This game",
    players: "Names and help",
    stop: "Stop, with no winner",
    learn: "Learn",
    games: "Our games",
    paper: "Paper",
    tablet: "This tablet",
  },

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

  rules: {
    preset: {
      question: "Rules",
      choices: {
        neighborhood: { label: "Neighborhood", hint: "Four discs are set out, and dark begins." },
        classic: { label: "Classic", hint: "You fill the center, light begins, and each has 32 discs." },
      },
    },
    opening: {
      question: "The center",
      choices: {
        fixed: { label: "Set out", hint: "Light starts on D4 and E5, dark on E4 and D5." },
        free: { label: "Filled in turn", hint: "The first four discs go in the center and flip nothing." },
      },
    },
    first: {
      question: "Who begins",
      choices: {
        dark: { label: "Dark", hint: "Dark places the first disc." },
        light: { label: "Light", hint: "Light places the first disc." },
      },
    },
    stuck: {
      question: "With no move",
      choices: {
        pass: { label: "Pass", hint: "With no move, you miss your turn. The game ends when neither can move." },
        ends_game: { label: "The game ends", hint: "The game ends as soon as the player to move is stuck." },
      },
    },
    discs: {
      question: "Discs",
      choices: {
        shared: { label: "One bowl", hint: "You share all 64 discs." },
        "32_each": { label: "32 each", hint: "Once you have placed 32 discs, you have no move." },
      },
    },
  },

  agreed: {
    title: "Our agreement",
    ownRules: "Our own mix",
    headStart: "Head start",
    /** @type {(player: string, corners: number) => string} */
    corners: (player, corners) => `${player} starts with ${corners === 1 ? "one corner" : `${corners} corners`}.`,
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

  display: {
    title: "Display and sound",
    check: "Can you both tell these apart?",
    checkHint: "Look from where you sit. If not, try large discs or high contrast.",
    sample: "A solid dark disc and an open light ring",
    large_discs: { label: "Large discs", hint: "Discs fill their squares." },
    colors: "Colors",
    themes: { auto: "Like the device", light: "Light", dark: "Dark", contrast: "High contrast" },
    face_to_face: {
      label: "Face to face",
      hint: "For a tablet lying flat: the far player’s panel is turned toward them.",
    },
    speak: { label: "Speak the moves", hint: "Each move and its flips are read aloud by a voice on this device." },
    noVoice: "This device has no voice of its own for this language, so nothing will be spoken.",
  },

  language: { title: "Language", machineMade: "The translations are machine-made." },

  about: {
    title: "Rules and history",
    keys: "Keys",
    sections: [
      {
        heading: "How to play",
        paragraphs: [
          "Place a disc so that a straight line of the other player’s discs lies between it and one of yours. Lines run across, up and down, or diagonally.",
          "Every move must flip at least one disc. All the lines that it encloses are flipped. You pass only when you have no move.",
          "The game ends when neither of you can move. Whoever shows more discs wins.",
        ],
      },
      {
        heading: "The classic rules",
        paragraphs: [
          "In an older way of playing, the board starts empty. Light begins, and the first four discs fill the center without flipping anything. Each player owns 32 discs.",
          "Descriptions differ, even on whether a player with no move passes or ends the game. So each difference is a house rule here, and none of them is claimed as the original.",
        ],
      },
      {
        heading: "Where it comes from",
        paragraphs: [
          "Reversi appeared in England in about 1883. Lewis Waterman and John W. Mollett each said that the idea was his, and it may be older than both.",
          "The game was a late Victorian favorite, and Ravensburger was making it in Germany by 1893. The modern rules, with a fixed start, spread from Japan around 1970 under the name Othello.",
        ],
      },
    ],
  },
};
