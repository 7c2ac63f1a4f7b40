import openings from "../../../old-base/words/openings/en.js";
import { plurals } from "../../../old-base/words/plural.js";
import reasons from "./reasons/en.js";

/** @import { Of1, Of2, OfCount } from "../../../old-base/words/sentences.js" */

const { counted } = plurals("en");

export default {
  thinking: "The coach is thinking…",

  reasons,
  /** The moves that the coach expects, in order. @type {(squares: string[]) => string} */
  line: (squares) => squares.join(", "),
  /** For a good move that has no plain reason. @type {Of1} */
  expected: (line) => `Its point shows a few moves on. The coach expects ${line}.`,
  /** For a weak move that has none. @type {Of1} */
  givesAway: (square) => `${square} looks fine, but works out worse a few moves on.`,
  /** For those who cannot see the board. @type {Of1} */
  boxed: (squares) => `Boxed: ${squares}.`,

  /** Said only when the search has reached the end of the game. */
  proof: {
    wins: "It wins with best play.",
    draws: "It draws with best play.",
    loses: "With best play it still loses, but by the least.",
  },

  levels: {
    title: "Play the computer",
    beaten: "Beaten",
    youPlay: "You play",
    practice: {
      label: "Practice with the coach",
      hint: "After a costly move, it lets you try again. The game is then marked as helped.",
    },
    putsAside: "The game on the board goes on the shelf.",
    start: "Start",
    choose: "Choose",
  },

  opponent: {
    /** @type {Of1} */
    stronger: (name) => `Three wins in a row! Ready for the next level, ${name}?`,
    /** @type {Of1} */
    gentler: (name) => `That was a tough run. How about a gentler level, ${name}?`,
    /** @type {OfCount} */
    play: (level) => `Play level ${level}`,
  },

  practice: { ask: "Try again?", retry: "Try again", keep: "Keep my move" },

  advice: {
    /** @type {Of1} */
    askedBy: (name) => `Advice for ${name}`,
    showCandidates: "Which moves?",
    showBest: "Show the best",
    thanks: "Thanks",
    /** @type {Of1} */
    tapAgain: (square) => `Tap ${square} again to play it`,
    allEqual: "The moves are about equal",
    anyWillDo: "Play whichever you like.",
    onlyMove: "There is only one move",
    /** @type {Of1} */
    itIs: (square) => `It is ${square}.`,
    whereToLook: "Where to look",
    quarter: {
      top_left: "There is a good move in the top left quarter of the board.",
      top_right: "There is a good move in the top right quarter of the board.",
      bottom_left: "There is a good move in the bottom left quarter of the board.",
      bottom_right: "There is a good move in the bottom right quarter of the board.",
    },
    /** @type {Of1} */
    weighUp: (squares) => `Weigh up ${squares}`,
    whichReplies: "Which replies would each one open?",
    /** @type {Of1} */
    best: (square) => `The coach would play ${square}`,
    /** @type {Of1} */
    asGood: (squares) => `About as good: ${squares}.`,
  },

  compare: {
    title: "Two moves, side by side",
    /** @type {Of1} */
    after: (square) => `The board after ${square}`,
    /** @type {OfCount} */
    flips: (count) => `Flips ${counted(count, "disc", "discs")}.`,
    /** @type {(name: string, count: number, squares: string) => string} */
    replies: (name, count, squares) => `${name} has ${counted(count, "reply", "replies")}: ${squares}.`,
    /** @type {Of1} */
    noReply: (name) => `${name} has no reply.`,
    /** @type {Of1} */
    corners: (squares) => `Leaves a corner open: ${squares}.`,
    noCorner: "Leaves no corner open.",
    ask: "Ask the coach",
    /** @type {Of2} */
    prefers: (better, worse) => `The coach prefers ${better} to ${worse}.`,
    close: "The coach finds little to choose between them.",
  },

  sketch: {
    title: "Sketch: not the real game",
    onSketch: "On the sketch.",
    safe: "Try anything. Your game stays as it is.",
    tools: "What a tap does",
    tool: { move: "Try moves", mark: "Mark", compare: "Compare" },
    mark: "Tap a square to mark it, and again to rub the mark out.",
    /** @type {Of1} */
    marked: (squares) => (squares ? `Marked: ${squares}.` : "Nothing is marked."),
    first: "Tap two moves to see them side by side.",
    /** @type {Of1} */
    second: (square) => `Now tap a move to compare with ${square}.`,
    stepBack: "Step back",
    switchSide: "Other side moves",
    leave: "Close sketch",
  },

  numbers: {
    label: "Show the numbers",
    legend: "Each number is the final margin for the player to move.",
    /** @type {Of1} */
    played: (square) => `The game went on with ${square}.`,
    /** @type {OfCount} */
    sideLine: (move) => `Side line from move ${move}`,
    toGame: "Leave side line",
    bestLine: "Best line",
    /** @type {OfCount} */
    depth: (moves) => `depth ${moves}`,
    exact: "exact",
    paused: "paused",
    /** After a square’s name. @type {Of1} */
    about: (value) => `about ${value}`,
    /** @type {Of1} */
    exactly: (value) => `exactly ${value}`,
    best: "best",
    list: "Moves",
    start: "Start",
    aside: "side line",
    mistake: "mistake",
    /** @type {OfCount} */
    loses: (discs) => `loses ${counted(discs, "disc", "discs")}`,
    lost: "Discs lost:",
    stages: { opening: "Opening", middle: "Middle", end: "End" },
    keys: "Left and Right step through the moves, Down tries the best line, and Up leaves a side line. On a square, use Page Up and Page Down.",
  },
  openings,

  walk: {
    /** @type {(at: number, moves: number) => string} */
    place: (at, moves) => `Move ${at} of ${moves}`,
    start: "Tap Next to step through the game.",
    slider: "Move",
    back: "Back",
    next: "Next",
    leave: "Done",
  },

  review: {
    working: "The coach is going through the game…",
    moments: "Moments",
    /** @type {(place: number, moments: number, move: number) => string} */
    moment: (place, moments, move) => `Moment ${place} of ${moments} · move ${move}`,
    /** @type {Of1} */
    played: (square) => `The move played was ${square}.`,
    findBetter: "Can you find a better move?",
    show: "Show me",
    /** @type {Of1} */
    found: (square) => `Yes, ${square}!`,
    /** @type {Of1} */
    asGood: (best) => `That is about as good as the coach’s own choice, ${best}.`,
    sameMove: "That was the move in the game",
    tryAnother: "Not that one. Try another?",
    /** @type {Of1} */
    stronger: (square) => `${square} was stronger`,
    /** @type {Of1} */
    wellPlayed: (square) => `${square} was well played`,
    playOn: "Play from here",
    /** @type {Of1} */
    standsBetter: (name) => `${name} stands better.`,
    even: "The game is about even.",
    /** @type {Of2} */
    despiteDiscs: (name, other) => `${name} stands better, though ${other} has more discs.`,
  },

  habit: {
    forYou: "For your next game",
    /** @type {Of1} */
    for: (name) => `For ${name}’s next game`,
    /** @type {(times: number, chances: number) => string} */
    grabbed: (times, chances) => `You grabbed the most discs on ${times} of ${chances} early turns.`,
    /** @type {OfCount} */
    cost: (mistakes) => `This was behind ${counted(mistakes, "costly move", "costly moves")}.`,
    before: "It came up in recent games too.",
    lesson: "Lesson",
    puzzles: "Puzzles",
    none: { title: "Keep playing like this", tip: "The coach found no habit to change." },
    ideas: {
      grabbing: { title: "Turn fewer discs early", tip: "Only the count at the end matters." },
      corners: { title: "Watch for corners", tip: "Look at all four before each move." },
      beside_corners: { title: "Stay clear of empty corners", tip: "Leave the three squares around one for last." },
      replies: { title: "Look at the reply first", tip: "Ask what your move would open." },
      stable_discs: { title: "Build out from your corners", tip: "Discs joined to them along an edge are safe." },
      quiet_moves: { title: "Play quiet moves", tip: "Turn discs on the inside, and leave the outer ones." },
      mobility: { title: "Leave fewer replies", tip: "Count where the other player could go next." },
      edges: { title: "Mind the gaps on the edges", tip: "A gap of one square invites a wedge." },
      parity: { title: "Get the last move", tip: "Near the end, play in pockets with an odd number of squares." },
      counting: { title: "Count the ending", tip: "With few squares left, try each order in your head." },
    },
  },

  moves: {
    title: "Every move",
    graph: "On the graph, the dark part grows when Dark stands better, and the light part when Light does.",
    /** @type {OfCount} */
    playOn: (move) => `Play from move ${move}`,
    columns: {
      move: "Move",
      player: "Player",
      discs: "Discs, dark to light",
      ahead: "Stands better",
    },
    neither: "Neither",
    /** @type {(dark: number, light: number) => string} */
    discs: (dark, light) => `${dark} to ${light}`,
  },
};
