import fault from "../../../../old-base/words/link-faults/en.js";
import { plurals } from "../../../../old-base/words/plural.js";

/** @import { Of1, OfCount } from "../../../../old-base/words/sentences.js" */

const { counted, form } = plurals("en");

/** @param {number} count */
const games = (count) => counted(count, "game", "games");

export default {
  fault,

  import: {
    title: "Import games",
    paste: "Paste or type the moves",
    example: "f5 d6 c3 …",
    read: "Read the moves",
    pick: "Choose files",
    formats: "Move lists, links, spreadsheets (CSV), files from other Reversi programs, and backups.",
    reading: "Reading…",
    /** @type {Of1} */
    fileFailed: (name) => `The file ${name} could not be opened.`,
    /** @type {OfCount} */
    found: (count) => (count === 0 ? "No game could be read." : `${games(count)} read.`),
    /** @type {OfCount} */
    problems: (count) => `There ${form(count, "is", "are")} ${counted(count, "problem", "problems")}.`,
    export: "Export",
    withoutNames: "A WTHOR file holds no names. To see them, now choose its name files, WTHOR.JOU and WTHOR.TRN.",
    /** @type {Of1} */
    unread: (text) => `“${text}” looks like part of a game, but was not read.`,
    /** @type {OfCount} */
    line: (line) => `Line ${line}`,
    openPartial: "Open up to that move",
    keep: "Keep on the shelf",
    kept: "On the shelf",
    /** @type {OfCount} */
    keepAll: (count) => `Keep all ${count} on the shelf`,
    /** @type {OfCount} */
    tooManyToKeep: (most) => `Up to ${games(most)} can be kept at once. Search by name or event to choose fewer.`,
    keeping: "Putting them on the shelf…",
    /** @type {(game: number, move?: number, line?: number) => string} */
    place: (game, move, line) => `Game ${game}${move ? `, move ${move}` : ""}${line ? ` (line ${line})` : ""}`,
  },

  cause: {
    /** @type {Of1} */
    not_a_square: (text) => `“${text}” is not a square.`,
    /** @type {Of1} */
    occupied: (square) => `${square} is already taken.`,
    /** @type {Of1} */
    no_flip: (square) => `${square} flips nothing.`,
    /** @type {Of1} */
    outside_center: (square) => `${square} must wait until the four center squares are filled.`,
    /** @type {Of1} */
    after_the_end: (square) => `${square} comes after the end of the game.`,
    /** @type {(square: string, player: string) => string} */
    wrong_player: (square, player) => `The record gives ${square} to the wrong player. It is ${player}’s turn.`,
    /** @type {Of1} */
    needless_pass: (player) => `The record has a pass, but ${player} can move.`,
    edited_board: "The record changes the board by hand in the middle of the game.",
    breaks_off: "The record breaks off here.",
    no_moves: "This entry has no moves.",
    /** @type {(recorded: string, dark: number, light: number) => string} */
    wrong_result: (recorded, dark, light) =>
      `The recorded result is ${recorded}, but the board shows dark ${dark}, light ${light}. The list goes by the board.`,
    bad_position: {
      board: "A board needs 64 squares: X for dark, O for light and - for empty.",
      turn: "Say who is to move: X or O after the board.",
      empty_center: "The four center squares must be filled.",
      placed: "The discs that each player placed do not add up to those on the board.",
      too_many_placed: "With 32 discs each, nobody can have placed more than 32.",
    },
    /** @type {Of1} */
    unknown_rules: (text) => `The rules “${text}” are not known.`,
    /** @type {OfCount} */
    board_size: (size) => `The board is ${size}×${size}. Only 8×8 can be played here.`,
    anti_reversi: "This is anti-Reversi, where the fewest discs win. It cannot be played here.",
    chess: "This is chess, not Reversi.",
    /** @type {Of1} */
    other_game: (name) => `This is another game (${name}), not Reversi.`,
    /** @type {Of1} */
    other_file: (name) => `This kind of file (${name}) cannot be read. Unpack it, or save its games as text or CSV.`,
    only_names: "This is a WTHOR name file. Choose it together with a .wtb file of games.",
    /** @type {Of1} */
    bad_names: (extension) => `The .${extension} file cannot be read, so its names are left out.`,
    /** @type {(promised: number, found: number) => string} */
    wrong_count: (promised, found) => `The file should hold ${games(promised)}, but it holds ${found}.`,
    /** @type {(line: number, column: number) => string} */
    bad_json: (line, column) => `The file is damaged at line ${line}, column ${column}.`,
    no_games: "There are no moves in it. Moves look like this: f5 d6 c3.",
    /** @type {OfCount} */
    too_large: (megabytes) => `It is larger than ${megabytes} MB. Split it into smaller files.`,
    /** @type {OfCount} */
    too_many_games: (limit) => `It holds more than ${games(limit)}. Split it into smaller files.`,
    /** @type {OfCount} */
    too_deep: (limit) => `The record is nested more than ${limit} levels deep.`,
    /** @type {OfCount} */
    too_long: (limit) => `The line has more than ${limit} words.`,
  },
};
