/** @import { Of1 } from "../../../words/sentences.js" */

export default {
  sound: { title: "Sound" },
  thisGame: { title: "This game", hint: "Agreement, help, stop or put aside" },
  share: { title: "Share", hint: "A link, a picture or a file" },
  games: { title: "Our games", hint: "The shelf, import and backup" },
  learn: { title: "Learn", hint: "Lessons, puzzles and the rules" },
  club: { title: "Club hour", hint: "Pairings and results" },
  paper: { title: "Paper", hint: "Kit, invitation, copy a board" },
  settings: { title: "Settings", hint: "Display, sound, language, offline" },
  agreement: { title: "Our agreement", hint: "Names, help and the rules" },
  sketch: { title: "Sketch", hint: "Try moves on a spare board" },
  advice: { title: "Advice", hint: "A nudge from the coach" },
  practice: { title: "Practice with the coach", hint: "Try again after a costly move" },
  review: { title: "Talk it over", hint: "Go back over the moves" },
  putAside: { title: "Put aside", hint: "It waits on the shelf for next time" },
  stop: { title: "Stop, with no winner", hint: "It counts in no tally" },
  resign: {
    title: "Resign",
    hint: "The other player wins",
    means: "The game ends here, and counts as a win for the other player.",
    /** @type {Of1} */
    who: (name) => `${name} resigns`,
    keepPlaying: "Keep playing",
  },
  playOn: { title: "Play on", hint: "From where you stopped" },
  newGame: { title: "New game", hint: "With other players or rules" },
};
