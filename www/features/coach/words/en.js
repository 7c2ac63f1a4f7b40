import { plurals } from "../../../words/plural.js";

/** @import { Of1, Of2, Of3, OfCount } from "../../../words/sentences.js" */

const { counted } = plurals("en");

export default {
  thinking: "The coach is thinking…",

  opponent: {
    /** @type {Of1} */
    stronger: (name) => `Three wins in a row! Ready for the next level, ${name}?`,
    /** @type {Of1} */
    gentler: (name) => `That was a tough run. How about a gentler level, ${name}?`,
    /** @type {OfCount} */
    play: (level) => `Play level ${level}`,
  },

  advice: {
    /** @type {Of1} */
    askedBy: (name) => `Advice for ${name}:`,
    showCandidates: "Which moves?",
    showBest: "Show the best",
    thanks: "Thanks",
    nudge: {
      only_move: "Look carefully. There is only one move.",
      finish: "You can end the game right now. Can you see how?",
      corners: "Look at the corners. Could you get one, now or soon?",
      safe_discs: "Look for discs that could become yours for good.",
      /** @type {Of1} */
      replies: (other) => `Count the replies that each move leaves ${other}.`,
      /** @type {Of1} */
      region: (squares) => `Look at the pocket at ${squares}. Who will get the last move there?`,
      edge: {
        top: "Look at what your move opens on the top edge.",
        bottom: "Look at what your move opens on the bottom edge.",
        left: "Look at what your move opens on the left edge.",
        right: "Look at what your move opens on the right edge.",
      },
      quarter: {
        top_left: "There is a good move in the top left quarter of the board.",
        top_right: "There is a good move in the top right quarter of the board.",
        bottom_left: "There is a good move in the bottom left quarter of the board.",
        bottom_right: "There is a good move in the bottom right quarter of the board.",
      },
    },
    /** @type {Of1} */
    candidates: (squares) => `Weigh up ${squares}. Which replies would each one open?`,
    /** @type {Of1} */
    best: (square) => `The coach would play ${square}.`,
  },

  /** Each follows a sentence that names the move. `other` is the other player, and `rival` a weaker move. */
  reason: {
    only_move: "It is the only move.",
    wins_at_once: "It ends the game with more discs.",
    takes_corner: "It takes a corner, which can never flip.",
    /** @type {Of1} */
    forces_pass: (other) => `It leaves ${other} no move, so ${other} must pass.`,
    /** @type {Of3} */
    keeps_corner_shut: (rival, other, corner) => `It opens no corner, while ${rival} lets ${other} take ${corner}.`,
    /** @type {Of2} */
    wins_corner: (corner, line) => `It should lead to the corner ${corner} (${line}).`,
    /** @type {Of3} */
    saves_corner: (rival, corner, line) => `It is safer than ${rival}, which risks the corner ${corner} (${line}).`,
    /** @type {OfCount} */
    stable_discs: (count) => `It gains ${count} discs that can never flip.`,
    /** @type {Of1} */
    last_in_region: (squares) => `It should keep the last move in the pocket at ${squares}.`,
    /** @type {(other: string, replies: number, rival: string, rivalReplies: number) => string} */
    fewer_replies: (other, replies, rival, rivalReplies) =>
      `It leaves ${other} ${counted(replies, "reply", "replies")}, while ${rival} leaves ${rivalReplies}.`,
    /** @type {Of1} */
    gives_up_corner: (corner) => `It does give up the corner ${corner}.`,
    search_prefers: "No simple reason stands out: the coach’s search just prefers it.",
    /** The moves that the coach expects, in order. @type {(squares: string[]) => string} */
    line: (squares) => squares.join(", "),
  },

  /** Said only when the search has reached the end of the game. */
  proof: {
    wins: "It wins with best play.",
    draws: "It draws with best play.",
    loses: "With best play it still loses, but by the least.",
  },

  /** What the board shows, for those who cannot see it. */
  drawn: {
    /** @type {Of1} */
    stars: (square) => `A star marks ${square}.`,
    /** @type {Of1} */
    marks: (squares) => `Crossed out: ${squares}.`,
    /** @type {Of1} */
    boxes: (squares) => `Boxed: ${squares}.`,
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

  walk: {
    /** @type {(at: number, moves: number) => string} */
    place: (at, moves) =>
      at === 0 ? "Looking back at a game. Tap Next to step through it." : `Move ${at} of ${moves}.`,
    slider: "Move",
    back: "Back",
    next: "Next",
    leave: "Done",
  },

  review: {
    title: "Talk the game over",
    open: "Talk it over",
    working: "The coach is going through the game…",
    progress: "Moves looked at",
    cancel: "Stop looking",
    canceled: "The coach has stopped partway.",
    resume: "Keep looking",
    nextMoment: "Key moment",
    tryAgain: "Try again from here",
    summary: "Summary",
    graph: "Move, on the graph of the game",
    standingLine: "Stands better",
    discLine: "More discs",
    ready: "Tap the graph to go to a move, or “Key moment” for the ones that mattered.",

    /** @type {Of1} */
    standsBetter: (name) => `${name} stands better.`,
    even: "The game is about even.",
    /** @type {Of2} */
    despiteDiscs: (name, other) => `${name} stands better, though ${other} has more discs.`,
    /** @type {(misled: number, moves: number) => string} */
    lesson: (misled, moves) =>
      `After ${misled} of the ${counted(moves, "move", "moves")}, the player with more discs stood worse.`,

    /** @type {OfCount} */
    turningPoint: (move) => `Move ${move}, a turning point:`,
    /** @type {OfCount} */
    goodMove: (move) => `Move ${move}, well played:`,
    /** @type {Of3} */
    missed: (name, played, better) => `${name} played ${played}, but ${better} was stronger.`,
    /** @type {Of2} */
    found: (name, played) => `${name} found ${played}.`,
    turningPoints: "Turning points",
    noTurningPoints: "The coach found no move that gave much away.",
    goodMoves: "Well played",
    noGoodMoves: "No move stands out in this game.",
    show: "Show me",

    everyMove: "Every move",
    numbers: {
      label: "Show the numbers",
      hint: "Values are the expected final margin in discs, and plus is good for dark. “≈” marks an estimate.",
    },
    /** @type {Of1} */
    value: (margin) => `Value ${margin}.`,
    /** @type {Of3} */
    nextCosts: (played, loss, best) => `Next, ${played} costs ${loss} against ${best}.`,
    /** @type {Of1} */
    nextIsBest: (played) => `Next, ${played} is best.`,
    columns: {
      move: "Move",
      player: "Player",
      discs: "Discs, dark to light",
      ahead: "Stands better",
      value: "Value",
      best: "Best",
      loss: "Cost",
    },
    neither: "Neither",
    /** @type {(dark: number, light: number) => string} */
    discs: (dark, light) => `${dark} to ${light}`,
  },
};
