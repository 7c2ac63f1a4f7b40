import { plurals } from "../../../old-base/words/plural.js";

/** @import { Of1, OfCount } from "../../../old-base/words/sentences.js" */
/** @typedef {(names: string[]) => string} OfList */
/** @typedef {(name: string, count: number) => string} OfNameAndCount */

const { form, counted } = plurals("en");

/** @type {OfCount} */
const corners = (count) => counted(count, "corner", "corners");
/** @type {OfCount} */
const people = (count) => counted(count, "person", "people");
/** @type {OfCount} */
const games = (count) => counted(count, "game", "games");

export default {
  title: "Club hour",
  people: "People",
  guest: "Guest",

  came: {
    title: "Who came",
    find: "Find a name",
    someoneNew: "Someone new",
    nobodyYet: "Add the people who have come. This device remembers them for next time.",
    tapNames: "Tap each name as people arrive, and again if they leave early.",
    /** @type {OfCount} */
    here: (count) => `${people(count)} ${form(count, "is", "are")} here.`,
    /** @type {OfCount} */
    toRound: (round) => `Go to round ${round}`,
  },

  names: {
    title: "A list of names",
    label: "Type or paste the names",
    how: "One on each line, or cells copied from a spreadsheet. Nobody is added twice.",
    file: "Open a file",
    add: "Add them",
    areHere: "They are all here today",
    whichReading: "Which is right?",
    /** @type {OfCount} */
    found: (count) => `${counted(count, "name", "names")}.`,
    /** @type {OfList} */
    examples: (names) => names.join(" · "),
    /** @type {OfList} */
    repeated: (names) => `Listed twice, and taken once: ${names.join(" · ")}. For two people, add an initial.`,
    /** @type {OfList} */
    leftOut: (lines) => `Not taken for a name: ${lines.join(" · ")}`,
    /** @type {OfCount} */
    tooMany: (most) => `That is more than ${most} names. Add them in smaller lists.`,
    refused: {
      no_names: "There are no names in it yet.",
      too_large: "That is too large for a list of names: the limit is 1 MB.",
    },
    notText: "That file is not plain text. Save the spreadsheet as CSV, or copy its cells and paste them here.",
    notOpened: "That file could not be opened. Try again, or paste the names.",
  },

  round: {
    /** @type {OfCount} */
    numbered: (round) => `Round ${round}`,
    /** @type {OfCount} */
    pair: (round) => `Pair round ${round}`,
    tickFirst: "Nobody is ticked in yet. Start with “Who came”.",
    /** @type {Of1} */
    bye: (name) => `${name} sits out this round.`,
    /** @type {Of1} */
    byeIsAWin: (name) => `${name} has no opponent, which counts as a win in the tournament.`,
    /** @type {Of1} */
    waiting: (names) => `Waiting for a table: ${names}.`,
    /** @type {OfCount} */
    seatWaiting: (count) => `Seat the ${count} who are waiting`,
    undo: "Undo this round",
    earlier: "Earlier rounds",
  },

  table: {
    /** @type {OfCount} */
    numbered: (table) => `Table ${table}`,
    /** @type {(table: number, dark: string, light: string) => string} */
    pair: (table, dark, light) => `Table ${table}: ${dark} has dark, and ${light} has light.`,
    enter: "Enter result",
    onTablet: "On the tablet",
    /** @type {Of1} */
    won: (name) => `${name} won`,
    /** @type {(name: string, most: number, fewest: number) => string} */
    wonBy: (name, most, fewest) => `${name} won, ${most} to ${fewest}`,
    draw: "Draw",
    unfinished: "Unfinished",
    counts: "Or type the counts. One is enough if the board is full.",
    /** @type {Of1} */
    discsOf: (name) => `Discs for ${name}`,
    saveCounts: "Save counts",
    /** @type {Of1} */
    hasLeft: (name) => `${name} has left.`,
    rematch: "They have met today.",
    friendly: "Not part of the tournament.",
    /** @type {OfNameAndCount} */
    headStartOffered: (name, count) => `On offer: ${corners(count)} for ${name}.`,
    /** @type {OfNameAndCount} */
    headStart: (name, count) => `${name} starts with ${corners(count)}.`,
    /** @type {OfNameAndCount} */
    giveCorners: (name, count) => `Give ${name} a head start of ${corners(count)}`,
    /** @type {Of1} */
    corners: (squares) => `If both would like it: a disc on ${squares} before the first move.`,
    play: { title: "Play on the tablet", hint: "Its result is filed by itself." },
    resume: "Open its game",
    shelvesGame: "The game that is on the board now will wait on the shelf.",
    clear: "Clear the result",
    remove: { title: "Remove this table", hint: "For a game that was never played." },
  },

  seats: {
    add: { title: "Add a table", how: "Choose two or more who are free.", confirm: "Seat them" },
    swap: { title: "Swap seats", how: "Choose two people. Two at one table swap colors.", confirm: "Swap them" },
    waiting: "No table",
    finished: "Finished",
  },

  evening: {
    /** @type {(came: number, played: number) => string} */
    summary: (came, played) => `${people(came)}, ${games(played)}.`,
    /** @type {OfCount} */
    open: (count) => `${counted(count, "result is", "results are")} missing.`,
    correct: "Tap a table to enter or correct its result.",
    noRounds: "No round was paired on this day.",
  },

  season: {
    title: "The season",
    /** @type {OfCount} */
    numbered: (season) => `Season ${season}`,
    empty: "Everyone who is ticked in will be listed here.",
    ranks: { title: "Rank the table", hint: "Otherwise it goes by name, with no places." },
    share:
      "Score is the share of games won, with a draw as half, and one win and one loss added for everyone. A missed week does not lower it.",
    evenings: "Evenings and tournaments",
    seasons: { title: "Seasons", hint: "Name this one, start another, or look back" },
    invite: { title: "Invite a group", hint: "A poster with a QR code" },
    backup: { title: "Back up", hint: "The club is only on this device. Save a backup after each evening" },
    csv: "Results as CSV",
    print: "Print the sheet",
    /** @type {Of1} */
    saved: (file) => `The file is called ${file}. Look for it among your downloads.`,
    notSaved: "No file was saved.",
  },

  seasons: {
    name: "This season’s name",
    begin: { title: "Start a new season", hint: "Its table starts empty. This one is kept." },
    undo: { title: "Undo this season", hint: "It has no results yet. The one before goes on." },
    others: "Other seasons",
    present: "The present one",
  },

  plan: {
    title: "Run a tournament",
    hint: "A Swiss or a round robin",
    /** @type {OfCount} */
    entrants: (count) => `It is for everyone who is ticked in: ${people(count)}.`,
    name: "Its name, if you like",
    kind: "Kind",
    swiss: { label: "Swiss", hint: "Those with equal points meet. Latecomers can join." },
    roundRobin: "Round robin",
    /** @type {OfCount} */
    everyoneOnce: (rounds) => `Everyone meets everyone, in ${counted(rounds, "round", "rounds")}.`,
    tooManyForIt: "For 16 people at most.",
    rounds: "Rounds",
    tieBreak: "Ties are broken by",
    tieBreaks: {
      discs: { label: "Discs", hint: "The total over all games, so enter the counts." },
      brightwell: { label: "Brightwell quotient", hint: "Discs, plus 6 for each point that the opponents scored." },
    },
    start: "Start and pair",
  },

  tournament: {
    title: "Tournament",
    /** @type {(round: number, rounds: number) => string} */
    stage: (round, rounds) => `Tournament round ${round} of ${rounds}.`,
    /** @type {Of1} */
    first: (names) => `First place: ${names}.`,
    /** @type {Of1} */
    against: (name) => `against ${name}`,
    bye: "bye",
    key: {
      swiss: "A win is 1 point and a draw ½. Under each result is the opponent’s number.",
      round_robin: "A win is 1 point and a draw ½. Each numbered column is that opponent.",
    },
    endEarly: "End it early",
    endKeeps: "Its results stay, and the next round is an ordinary one.",
    endNow: "End the tournament",
  },

  columns: {
    place: "Place",
    number: "No.",
    name: "Name",
    evenings: "Evenings",
    games: "Games",
    wins: "Wins",
    share: "Score",
    points: "Points",
    /** @type {OfCount} */
    round: (round) => `R${round}`,
    brightwell: "Brightwell",
    discs: "Discs",
    table: "Table",
  },

  print: {
    title: "Print",
    parts: {
      tables: "This round’s tables",
      slips: "A result slip for each table",
      cross: "The tournament’s cross-table",
      notice: "The season, for the notice board",
    },
    /** @type {OfCount} */
    summary: (pages) => `${counted(pages, "page", "pages")}, in black and white, for A4 or Letter paper.`,
    won: "Won",
    /** @type {Of1} */
    notice: (season) => `Reversi club: ${season}`,
    /** @type {(came: number, evenings: number, played: number) => string} */
    totals: (came, evenings, played) =>
      `${people(came)}, ${counted(evenings, "evening", "evenings")}, ${games(played)}`,
    /** @type {OfCount} */
    more: (count) => `And ${count} more, for whom the page has no room.`,
  },

  csv: {
    /** In the order of `csv_row` in `crates/hall/src/club/ledger/csv.rs`. */
    header: [
      "Day",
      "Round",
      "Table",
      "Dark",
      "Light",
      "Result",
      "Winner",
      "Dark discs",
      "Light discs",
      "Head start for",
      "Corners",
      "Tournament",
    ],
    dark: "Dark won",
    light: "Light won",
    draw: "Draw",
    unfinished: "Unfinished",
    bye: "Sat out",
  },

  refused: {
    /** @type {OfCount} */
    tooFew: (fewest) => `That takes at least ${people(fewest)}. Tick them in under “Who came”.`,
    /** @type {OfCount} */
    tooMany: (most) => `That is for ${most} people at most, and more are ticked in.`,
    /** @type {OfCount} */
    resultsMissing: (tables) =>
      `A Swiss round is paired by the points so far, and ${counted(tables, "result is", "results are")} missing.`,
    notACount: "A count is a whole number from 0 to 64.",
    /** @type {Record<"too_many" | "too_few", OfCount>} */
    total: {
      too_many: (total) => `Those add up to ${total}, and the board has only 64 squares.`,
      too_few: (total) => `Those add up to ${total}, and a game starts with 4 discs.`,
    },
    /** @type {(dark: number, light: number) => string} */
    otherWinner: (dark, light) =>
      `${dark} to ${light} is a different result: whoever has more discs wins. Check the counts, or leave them out.`,
    outdated: "That has changed meanwhile, perhaps in another tab. Please look again.",
    not_saved: "That could not be saved: the browser’s storage is full or switched off.",
  },
};
