/** @import { Of1 } from "../../../words/sentences.js" */

export default {
  result: {
    /** @type {Of1} */
    wins: (name) => `${name} wins`,
    draw: "A draw",
    /** @type {(name: string, count: number) => string} */
    discs: (name, count) => `${name}: ${count}`,
    /** @type {(dark: string, darkWins: number, light: string, lightWins: number) => string} */
    tally: (dark, darkWins, light, lightWins) => `Games won: ${dark} ${darkWins}, ${light} ${lightWins}.`,
    /** @type {(count: number) => string} */
    draws: (count) => `Draws: ${count}.`,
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
};
