/** @import { Of1, OfCount } from "./table.js" */

export default {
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

  compare: {
    title: "Two moves, side by side",
    /** @type {Of1} */
    after: (square) => `The board after ${square}`,
    /** @type {OfCount} */
    flips: (count) => `Flips ${count} ${count === 1 ? "disc" : "discs"}.`,
    /** @type {(name: string, count: number, squares: string) => string} */
    replies: (name, count, squares) => `${name} has ${count} ${count === 1 ? "reply" : "replies"}: ${squares}.`,
    /** @type {Of1} */
    noReply: (name) => `${name} has no reply.`,
    /** @type {Of1} */
    corners: (squares) => `Leaves a corner open: ${squares}.`,
    noCorner: "Leaves no corner open.",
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

  editor: {
    title: "Copy a paper board",
    how: "Each tap changes a square: dark, light, empty.",
    /** @type {Of1} */
    toMove: (player) => `${player} to move`,
    /** @type {Of1} */
    mustPass: (player) => `${player} has no move here, so the other player would begin.`,
    clear: "Clear",
    cancel: "Cancel",
    start: "Play from here",
    /** @type {Record<"empty_center" | "adrift" | "already_over", Of1>} */
    impossible: {
      empty_center: (squares) => `The center is always filled first. Still empty: ${squares}.`,
      adrift: (squares) => `Each disc is placed next to another. Cut off from the center: ${squares}.`,
      already_over: () => "There is no move to play here, so this game would already be over.",
    },
  },

  lesson: {
    title: "Learn to play",
    /** @type {(step: number, steps: number, title: string) => string} */
    heading: (step, steps, title) => `${step} of ${steps}: ${title}`,
    button: {
      back: "Back",
      next: "Next",
      skip: "Skip",
      leave: "Leave",
      finish: "Let’s play",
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
};
