import { Game } from "../../www/module/node.js";

/** How many different games a file repeats. Nothing is cached, so repeats cost as much as new ones. */
const DISTINCT = 250;

/** Finished games of seeded random moves. */
export function randomGames() {
  let state = 1;
  return Array.from({ length: DISTINCT }, () => {
    const game = new Game();
    for (let moves = game.legal_moves(); moves.length > 0; moves = game.legal_moves()) {
      state = (state * 48271) % 2147483647;
      game.play(moves[state % moves.length] ?? "");
    }
    return Game.from_json({ ...game.to_json(), info: { dark: "Dark player", light: "Light player" } });
  });
}

/** @param {Game} game */
function wthorRecord(game) {
  const { dark, light } = game.score();
  const squares = game.transcript().match(/../g) ?? [];
  const record = Buffer.alloc(68);
  record[6] = dark === light ? 32 : dark > light ? 64 - light : dark;
  record.set(
    squares.map((square) => 10 * Number(square[1]) + square.charCodeAt(0) - 96),
    8,
  );
  return record;
}

/** @param {number} count */
function wthorHeader(count) {
  const header = Buffer.from([20, 26, 1, 1, 0, 0, 0, 0, 0, 0, 0xea, 7, 8, 0, 24, 0]);
  header.writeUInt32LE(count, 4);
  return header;
}

/** @type {Record<string, { header?: (count: number) => Buffer | string, record: (game: Game) => Buffer | string }>} */
export const FORMATS = {
  WTHOR: { header: wthorHeader, record: wthorRecord },
  Transcripts: { record: (game) => `${game.transcript()}\n` },
  "Spaced moves": { record: (game) => `${game.transcript().replace(/../g, "$& ")}\n` },
  "Moves under a title": { record: (game) => `Ann Lee - Bo Chan\n${game.transcript()}\n\n` },
  "Moves under labels": { record: (game) => `Black: Ann\nWhite: Bo\n${game.transcript()}\n\n` },
  CSV: { header: () => "black,white,moves\n", record: (game) => `Dark player,Light player,${game.transcript()}\n` },
  "CSV, a move a cell": {
    header: () => "black,white,moves\n",
    record: (game) => `Dark player,Light player${game.transcript().replace(/../g, ",$&")}\n`,
  },
  XML: {
    record: (game) => `<game><player color="black" name="Dark player"/><moves>${game.transcript()}</moves></game>\n`,
  },
  GGF: { record: (game) => game.export("ggf") },
  SGF: { record: (game) => game.export("sgf") },
  PGN: { record: (game) => game.export("pgn") },
  JSON: { record: (game) => `${JSON.stringify(game)}\n` },
  "JSON, a list of moves": { record: (game) => `${JSON.stringify({ moves: game.transcript().match(/../g) })}\n` },
};

/**
 * A file of `count` games, each with as many of its moves as lets the file stay within `bytes`.
 * @param {string} format
 * @param {Game[]} games
 * @param {number} count
 * @param {number} bytes
 */
export function fullestFile(format, games, count, bytes) {
  const shortened = games.map((game) => Game.from_json(game.to_json()));
  while ((recordFile(format, shortened, games.length).length * count) / games.length > bytes) {
    for (const game of shortened) game.undo();
  }
  return recordFile(format, shortened, count);
}

/**
 * A file of `count` games.
 * @param {string} format
 * @param {Game[]} games
 * @param {number} count
 */
export function recordFile(format, games, count) {
  const { header, record } = /** @type {(typeof FORMATS)[string]} */ (FORMATS[format]);
  const records = Buffer.concat(games.map((game) => Buffer.from(record(game))));
  return Buffer.concat([Buffer.from(header?.(count) ?? ""), ...Array(count / games.length).fill(records)]);
}
