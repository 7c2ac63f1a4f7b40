import { plurals } from "../../../../old-base/words/plural.js";

/** @import { Of1, Of2, Of3, OfCount } from "../../../../old-base/words/sentences.js" */

const { counted } = plurals("en");

export default {
  today: "Today’s puzzle",
  puzzle: "Puzzle",
  /** @type {OfCount} */
  grade: (grade) => `Grade ${grade} of 5`,
  ownGames: "From your own games",
  /** @type {(board: number, boards: number) => string} */
  place: (board, boards) => `Board ${board} of ${boards}`,

  /** @type {Record<"win" | "best", Of1>} */
  goal: {
    win: (player) => `${player} to play and win`,
    best: (player) => `${player} to play the best move`,
  },
  /** @type {Of1} */
  youAre: (player) => `You are ${player}.`,
  ask: {
    win: "Just one move wins. Find it, and play to the end.",
    best: "One move is clearly the best. Can you find it?",
  },
  /** @type {Of1} */
  playedThen: (square) => `In your game you played ${square} here. Can you find a better move?`,
  /** @type {Of2} */
  answers: (other, squares) => `Good. ${other} answers ${squares}.`,
  /** @type {Of1} */
  passes: (other) => `Good. ${other} has no move, and passes.`,
  goOn: "Now find the next move.",
  onlyMove: "Play the only move you have.",
  /** @type {Of1} */
  flipsThis: (square) => `The move flips the framed disc on ${square}.`,
  /** @type {Of1} */
  answerIs: (square) => `The move is ${square}. Play it, and see what it does.`,

  setback: {
    /** @type {Of3} */
    answered: (tried, other, reply) => `After ${tried}, ${other} answers ${reply}.`,
    /** @type {Of1} */
    notThis: (tried) => `${tried} is not the way.`,
    /** @type {(own: number, theirs: number) => string} */
    loses: (own, theirs) => `Even with your best play, you would lose ${own} to ${theirs}.`,
    /** @type {OfCount} */
    draws: (count) => `Your best play would only draw, ${count} to ${count}.`,
    /** @type {Of3} */
    loses_at_once: (tried, other, reply) => `After ${tried}, ${other} plays ${reply} and wins at once.`,
    /** @type {Of3} */
    opens_corner: (tried, other, corner) => `${tried} lets ${other} take the corner ${corner}.`,
    /** @type {Of3} */
    allows_wedge: (tried, other, reply) => `${tried} lets ${other} wedge in at ${reply}, between your discs.`,
    /** @type {Of3} */
    beside_corner: (tried, other, corner) =>
      `${tried} touches the empty corner ${corner}. ${other} could use it as a stepping stone.`,
    /** @type {(tried: string, flipped: number) => string} */
    grabs: (tried, flipped) => `${tried} flips ${flipped} discs, more than it needs to.`,
    /** @type {Of3} */
    loud: (tried, other, discs) => `${tried} flips ${discs} on the outside, where ${other} can play next to you.`,
    /** @type {(tried: string, other: string, replies: number, fewer: number) => string} */
    more_replies: (tried, other, replies, fewer) =>
      `${tried} leaves ${other} ${counted(replies, "reply", "replies")}. Another move leaves ${fewer || "none"}.`,
    /** @type {Of1} */
    misses_corner: (tried) => `${tried} leaves a corner untaken, and it may not wait for you.`,
    /** @type {Of1} */
    misses_wedge: (tried) => `${tried} leaves a gap on the edge unused, and it may not stay open.`,
    /** @type {Of2} */
    fewer_stable: (tried, discs) => `${tried} leaves ${discs} unsheltered. Another move gains more for good.`,
    /** @type {Of1} */
    weaker: (tried) => `Looking further ahead, ${tried} turns out clearly worse than another move.`,
    /** @type {(other: string, replies: number) => string} */
    replies: (other, replies) => `${other} would have ${counted(replies, "reply", "replies")}.`,
  },

  /** @type {Of1} */
  found: (square) => `Yes, ${square}.`,
  /** @type {(own: number, theirs: number) => string} */
  won: (own, theirs) => `Well played: you win, ${own} to ${theirs}.`,
  /** @type {Of1} */
  key: (square) => `The key was ${square}.`,
  /** @type {Of1} */
  alsoGood: (squares) => `Just as good: ${squares}.`,
  /** @type {Of1} */
  betterThan: (square) => `That is better than ${square}.`,

  button: {
    hint: "Hint",
    answer: "Answer",
    retry: "Try again",
    next: "Next",
    skip: "Skip",
    another: "Another",
    learn: "Learn",
    leave: "Leave",
  },

  /** Each is given what was asked for. @type {Record<"unknown_id" | "bad_day", Of1>} */
  notFound: {
    unknown_id: (name) => `There is no puzzle called “${name}”. Here is today’s instead.`,
    bad_day: (name) => `“${name}” is not a date. Write one like 2027-01-05. Here is today’s puzzle instead.`,
  },
  notSaved: "This browser could not save your progress.",
};
