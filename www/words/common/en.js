import { lists } from "../plural.js";

/** @import { Of1, OfCount } from "../sentences.js" */

/** @import { Notice } from "../../types.js" */

export default {
  noWasm:
    "This game needs WebAssembly, which is switched off in this browser. On an iPad or iPhone, Lockdown Mode does that.",
  wasmBlocked: "This site’s security policy blocks WebAssembly. Its owner can allow it with 'wasm-unsafe-eval'.",
  retry: "Try again",
  partFailed: "That part could not be downloaded. Check the connection. If trying again fails, reload the page.",
  engineFailed: "The computer’s thinking could not be loaded. Check the connection. Your game is safe.",
  /** @type {OfCount} */
  engineSlow: (kilobytes) => `The computer’s thinking is still downloading: ${kilobytes} kB so far.`,
  closeNote: "Close this note",
  close: "Close",

  betweenSentences: " ",
  list: lists("en-GB"),
  player: { dark: "Dark", light: "Light" },
  computer: "Computer",
  /** By the codes in `www/levels.js`. @type {Record<number, string>} */
  levels: {
    1: "Newcomer",
    2: "Beginner",
    3: "Easygoing",
    4: "Good neighbor",
    5: "Regular",
    6: "Old hand",
    7: "Club player",
    72: "Club captain",
    74: "Contender",
    76: "Expert",
    78: "Master",
    8: "Champion",
  },
  board: "Reversi board",
  keys: "Arrow keys move and Enter plays, or type a move such as D3. S reads the score, L the last move, M the legal moves.",
  cell: {
    empty: "empty",
    dark: "dark",
    light: "light",
    playable: "playable",
    marked: "marked",
    candidate: "candidate",
    /** @type {OfCount} */
    flips: (count) => `flips ${count}`,
  },

  yourTurn: "Your turn",
  helped: "Helped",
  toMove: "To move",
  /** @type {OfCount} */
  discsLeft: (count) => `${count} left`,
  /** @type {OfCount} */
  adviceAsked: (count) => `Advice: ${count}`,

  /** @type {Of1} */
  turn: (name) => `${name}’s turn.`,
  /** @type {Of1} */
  turnAgain: (name) => `${name}’s turn again.`,
  /** @type {Of1} */
  passes: (name) => `${name} has no move that flips a disc, and passes.`,
  /** @type {Of1} */
  passesOutOfDiscs: (name) => `${name} is out of discs, and passes.`,
  tapADot: "Tap a dot to place a disc.",
  fillCenter: "Fill the four center squares first.",
  /** @type {(name: string, square: string, flipped: string) => string} */
  played: (name, square, flipped) => `${name} played ${square}${flipped && `, flipping ${flipped}`}.`,
  /** @type {(dark: string, darkCount: number, light: string, lightCount: number) => string} */
  count: (dark, darkCount, light, lightCount) => `${dark} ${darkCount}, ${light} ${lightCount}.`,
  noMoveYet: "No move has been played yet.",
  /** @type {Of1} */
  legalMoves: (squares) => `Legal moves: ${squares}.`,
  noLegalMoves: "There are no legal moves.",

  /** @type {(name: string, most: number, fewest: number) => string} */
  wins: (name, most, fewest) => `${name} wins, ${most} to ${fewest}.`,
  /** @type {Of1} */
  winner: (name) => `${name} wins.`,
  /** @type {OfCount} */
  draw: (count) => `It’s a draw, ${count} to ${count}.`,
  unfinished: "Stopped here. This is an unfinished practice game.",
  /** @type {Record<"wiped_out" | "out_of_discs" | "stuck" | "resigned" | "neither_can_move", Of1>} */
  earlyEnd: {
    wiped_out: (name) => `${name} has no disc on the board, so neither player can move.`,
    out_of_discs: (name) => `${name} is out of discs, and no move is left for the empty squares.`,
    stuck: (name) => `${name} has no move, which ends the game under these rules.`,
    resigned: (name) => `${name} resigned.`,
    neither_can_move: () => "Neither player can move, so some squares stay empty.",
  },

  /** Each is given the square that it is about, if any. @type {Partial<Record<Notice["kind"], Of1>>} */
  notice: {
    occupied: (square) => `${square} is already taken.`,
    no_flip: (square) => `${square} flips nothing. A move must enclose a line of the other player’s discs.`,
    outside_center: (square) => `${square} is outside the center.`,
    game_over: () => "The game is over.",
    computer_to_move: () => "One moment.",
    not_enclosed: (square) => `${square} stays as it is.`,
    took_back: (square) => `${square} was taken back.`,
    nothing_to_take_back: () => "There is no move to take back.",
    no_takebacks: () => "You agreed to play without takebacks.",
    takeback_declined: () => "The move stays.",
    no_advice: () => "You agreed on no advice for this player.",
    no_review: () => "You agreed to limit advice, so the coach waits until this game is over.",
    put_aside: () => "The earlier game is on the shelf.",
    put_aside_unsaved: () => "The earlier game could not be saved. It is lost if this page closes.",
    deleted: () => "That game was deleted from the shelf.",
    side_has_no_move: () => "The other side has no move here.",
    lesson_wants: (square) => `That is a legal move too, but this step is about ${square}.`,
    look_only: () => "This board is only to look at.",
    changed_elsewhere: () => "This game has moved on in another tab.",
    link_continues: () => "The link continues your game.",
    link_diverges: () => "The link differs from your game, so it opened as a separate one.",
  },

  button: {
    takeBack: "Take back",
    sketch: "Sketch",
    advice: "Advice",
    newGame: "New game",
    more: "More",
    talk: "Talk it over",
    learn: "Learn",
    puzzle: "Puzzle",
  },
};
