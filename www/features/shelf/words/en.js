import openings from "../../../old-base/words/openings/en.js";
import { plurals } from "../../../old-base/words/plural.js";
import importing from "../import/words/en.js";

/** @import { Of1, OfCount } from "../../../old-base/words/sentences.js" */

const { counted } = plurals("en");

/** @param {number} count */
const games = (count) => counted(count, "game", "games");

export default {
  ...importing,
  openings,

  list: {
    search: "Find a player",
    count: games,
    noMatch: "No game has that name.",
    more: "Show more",
    /** @type {Of1} */
    won: (name) => `${name} won`,
    draw: "A draw",
    stopped: "Stopped, with no winner",
    /** @type {(moves: number, name: string) => string} */
    unfinished: (moves, name) => `${counted(moves, "move", "moves")} played, ${name} to move`,
    rules: { neighborhood: "Neighborhood rules", classic: "Classic rules", own: "House rules" },
    /** @type {(dark: string, light: string) => string} */
    players: (dark, light) => `${dark} and ${light}`,
    /** @type {(most: number, fewest: number) => string} */
    score: (most, fewest) => `${most} to ${fewest}`,
    /** @type {Of1} */
    waitingFor: (name) => `Waiting for ${name}`,
    toSend: "Not sent yet",
    /** @type {Of1} */
    resigned: (name) => `${name} resigned`,
    secondTry: "Second try",
    today: "Today",
    yesterday: "Yesterday",
    imported: "Imported",
    playOn: "Play on",
    replay: "Replay",
  },

  bin: {
    title: "Deleted games",
    howLong: "A deleted game can be brought back for 30 days.",
    none: "No game has been deleted lately.",
    empty: "Empty now",
    forGood: "This removes them all for good, and frees their room.",
    confirm: "Remove them for good",
    keep: "Keep them",
  },

  shelf: {
    waiting: "Waiting for you",
    unfinished: "Unfinished",
    people: "People",
    game: "A game",
    ownGames: "Games",
    /** @type {Of1} */
    noneYet: (name) => `${name} has not played here yet.`,
    takeOut: { title: "Put it on the board", hint: "To add names, share it or play a rematch" },
    keptAWhile: "It can be brought back for 30 days.",
    bringBack: "Bring it back",
    broughtBack: "The game is back on the shelf.",
    title: "Our games",
    empty: "The shelf is empty. Every game that you play is kept here.",
    onTheBoard: "On the board now",
    export: "Export",
    delete: "Delete",
    deleted: "This game was deleted.",
    undo: "Undo",
    /** @type {OfCount} */
    unreadable: (count) => `${games(count)} could not be read: damaged, or from a newer version.`,
    backUp: "Save a backup",
    restore: "Restore a backup",
    /** @type {Of1} */
    backedUp: (file) => `The backup is called ${file}. Look for it among your downloads.`,
    suggestion: {
      backup: "A browser may clear your games after a week away. A backup file keeps them safe.",
      home_screen: "To keep your games, tap Share, then “Add to Home Screen”, and restore your backup there.",
    },
    notBackedUp: "No backup was made.",
    trouble: {
      full: "This browser’s storage is full, so new games may not be kept. Save a backup, then delete old games and empty “Deleted games”, or free some space on the device.",
      blocked:
        "This browser is not saving the game, as its storage is switched off. You can play on, but keep the page open or save a backup.",
      no_database:
        "This browser’s database is switched off. Games are kept in a small spare store, which can lose the latest moves if the browser crashes.",
    },
    restoring: "Restoring the backup…",
    notRestored: {
      too_large: "That file is over 256 MB, which is too large for a backup.",
      not_a_backup: "That file is not a backup of the shelf. If it holds games, use “Import games”.",
      damaged: "That backup is damaged, so nothing was changed.",
      newer: "That backup is from a newer version. Reload the page and try again.",
    },
    clubRestored: "Its Club hour evenings are here too.",
    merged: {
      /** @type {OfCount} */
      added: (count) => `${games(count)} added to the shelf.`,
      /** @type {OfCount} */
      updated: (count) => `${games(count)} brought up to date.`,
      /** @type {OfCount} */
      known: (count) => `${games(count)} already on the shelf.`,
      /** @type {OfCount} */
      not_saved: (count) => `${games(count)} could not be saved: this browser’s storage is full or switched off.`,
      nothing: "There were no games in it.",
    },
  },
};
