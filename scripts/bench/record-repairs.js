import { readFile } from "node:fs/promises";
import { join } from "node:path";
import init, { Collection, read_games } from "../../www/module/node.js";

/** @import { MoveEdit } from "../../www/module/node.js" */

const SQUARES = [..."12345678"].flatMap((row) => [..."abcdefgh"].map((column) => column + row));

/** @type {(one: string, other: string) => boolean} */
const areNeighbors = (one, other) =>
  Math.abs(one.charCodeAt(0) - other.charCodeAt(0)) + Math.abs(one.charCodeAt(1) - other.charCodeAt(1)) === 1;

/** @typedef {<Item>(items: Item[]) => Item} Pick */

/** @type {Record<string, (moves: string[], at: number, pick: Pick) => unknown>} */
const SLIPS = {
  "Any other square": (moves, at, pick) => moves.splice(at, 1, pick(SQUARES.filter((square) => square !== moves[at]))),
  "A square beside it": (moves, at, pick) =>
    moves.splice(at, 1, pick(SQUARES.filter((square) => areNeighbors(square, moves[at] ?? "")))),
  "A move left out": (moves, at) => moves.splice(at, 1),
  "Two moves swapped": (moves, at) => moves.splice(at, 2, ...moves.slice(at, at + 2).reverse()),
};

/**
 * Reads a typed record, and gives the games that its offered repairs lead to, unless it is legal as it stands.
 * @param {string} text
 */
function offers(text) {
  const before = process.cpuUsage();
  const collection = new Collection();
  collection.add(text);
  while (collection.read_more() !== undefined);
  const repairs = collection.scoresheet(0)?.repairs() ?? [];
  const { user, system } = process.cpuUsage(before);
  /** @param {MoveEdit} repair */
  const mended = (repair) => {
    const sheet = collection.scoresheet(0);
    sheet?.edit(repair);
    return sheet?.game().transcript();
  };
  return collection.problem_count() > 0 && { games: repairs.map(mended), ms: (user + system) / 1000 };
}

/** Each of 2025's tournament games gets one slip of each kind, and is read with no result to go by. */
export default async function benchRepairs() {
  const corpus = process.env.REVERSI_CORPUS;
  if (!corpus) return console.log("The repairs need REVERSI_CORPUS.");
  await init();
  const { games } = read_games(await readFile(join(corpus, "wthor/WTH_2025.wtb")));
  let state = 1;
  /** @type {Pick} */
  const pick = (items) => {
    state = (state * 48271) % 2147483647;
    return /** @type {any} */ (items[state % items.length]);
  };
  const rows = Object.entries(SLIPS).map(([name, slip]) => {
    const failed = games.flatMap((game) => {
      const moves = [...(game.transcript().match(/../g) ?? [])];
      slip(moves, pick([...moves.keys()]), pick);
      const offered = offers(moves.join(" "));
      return offered ? { place: offered.games.indexOf(game.transcript()), ms: offered.ms } : [];
    });
    /** @param {number[]} places */
    const share = (...places) =>
      `${((100 * failed.filter(({ place }) => places.includes(place)).length) / failed.length).toFixed(1)}%`;
    const slowest = Math.max(...failed.map(({ ms }) => ms));
    return [
      name,
      { failing: failed.length, offered: share(0, 1, 2), first: share(0), "slowest, ms": Math.round(slowest) },
    ];
  });
  console.log(`\nRepairs of ${games.length} games`);
  console.table(Object.fromEntries(rows));
}
