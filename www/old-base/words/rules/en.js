export default {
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
};
