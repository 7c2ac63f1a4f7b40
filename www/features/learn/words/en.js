import { plurals } from "../../../old-base/words/plural.js";
import course from "./course/en.js";
import trainer from "./trainer/en.js";

/** @import { Of1, OfCount } from "../../../old-base/words/sentences.js" */

const { counted } = plurals("en");

export default {
  course,
  trainer,

  home: {
    title: "Learn",
    /** @type {Of1} */
    learningAs: (name) => `Learning: ${name}`,
    whoLearns: "Who is learning?",
    guest: "Guest",
    tryIt: "Try it",
    solvedToday: "You solved it",
    tryAnother: "Try another",
    morePuzzles: "More puzzles",
    morePuzzlesHint: "Picked to suit you, or by theme",
    /** @type {OfCount} */
    solved: (count) => `${count} solved so far`,
    anyTheme: "Any theme",
    anyThemeHint: "They grow harder as you solve them",
    oneTheme: "Or one theme",
    /** @type {OfCount} */
    momentsDue: (count) => `${counted(count, "moment", "moments")} to try again`,
    /** @type {OfCount} */
    momentsWaiting: (count) => `${counted(count, "moment", "moments")} will come back another day`,
    noMoments: "Talk a game over, and its hard moves come back here",
    course: "The course",
    howToPlay: "How to play",
    howToPlayHint: "The rules, in three minutes",
    done: "Done",
    /** @type {(done: number, boards: number) => string} */
    partWay: (done, boards) => `${done} of ${boards}`,
    /** @type {OfCount} */
    boards: (count) => counted(count, "board", "boards"),
  },

  chapter: {
    example: "For example",
    /** @type {Of1} */
    darkPlays: (square) => `Dark plays ${square}, the star`,
    start: "Now you try",
    tryNext: "In your next game",
    puzzles: "Puzzles on this",
    play: "Play a game",
    next: "Next chapter",
  },

  lesson: {
    /** @type {(step: number, steps: number, title: string) => string} */
    heading: (step, steps, title) => `${step} of ${steps}: ${title}`,
    button: {
      back: "Back",
      next: "Next",
      skip: "Skip",
      leave: "Leave",
      course: "Learn to win",
      finish: "Play a neighbor",
      computer: "Play the computer",
      playOn: "Play on from here",
      reset: "Reset and play",
    },
    steps: {
      rules: {
        title: "Three rules",
        before:
          "The most discs at the end wins. One: each move must flip a disc. Two: every line it encloses is flipped. Three: you pass only when you have no move.",
        after: "",
      },
      first_move: {
        title: "Enclose a line",
        before: "You are dark, the solid discs. Tap D3, the dashed circle.",
        after: "D4 lay between your new disc and your D5, so it turned dark.",
      },
      reply: {
        title: "Discs change sides",
        before: "Now be light, the open rings. Tap C3.",
        after: "C3 and E5 enclose D4 diagonally, so it is light again. Learn more, or start playing?",
      },
      directions: {
        title: "Several lines at once",
        before: "One disc can enclose lines in several directions. Play D3 for dark.",
        after: "Three lines were enclosed, and all three flipped. You cannot pick just one.",
      },
      ripple: {
        title: "Flips do not ripple",
        before: "Play G6 for dark, and keep an eye on E5.",
        after: "E5 now lies between F6 and D4, yet it stays light. Only lines from the new disc count.",
      },
      pass: {
        title: "Passing",
        before: "Play C1 for light. Then look for a move for dark.",
        after: "Dark cannot enclose anything, so dark passes and light goes again. You may not pass by choice.",
      },
      ending: {
        title: "The end",
        before: "A game can end long before the board is full. Play H5 for dark.",
        after: "Now neither player can move, so the game is over. Count the discs: dark wins, 14 to 1.",
      },
      corner: {
        title: "Corners stay",
        before: "Take the corner A1 for dark.",
        after: "No line can enclose a corner, so that disc is yours for good.",
      },
      edge: {
        title: "Edges may not",
        before: "Light has a disc on the edge, at D8. Is it safe? Play C8 for dark.",
        after: "It was not. An edge disc can still be enclosed along the edge.",
      },
      biggest: {
        title: "The biggest flip",
        before: "B2 flips four discs, more than any other move. Try it for dark.",
        after: "Four discs, but now light can take the corner A1 and keep it.",
      },
      quiet: {
        title: "A quiet move",
        before: "Here is the same position again. This time play D6.",
        after: "Just one flip, and the corner stays shut. Before you move, ask what it opens. You are ready.",
      },
    },
  },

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
