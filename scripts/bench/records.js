import { readFile } from "node:fs/promises";
import init, { Collection, read_games } from "../../www/module/node.js";
import { FORMATS, fullestFile, randomGames, recordFile } from "./record-files.js";

const SIZES = [5_000, 50_000];
const TOO_MANY = 60_250;
const RUNS = 3;
let instances = 0;

/** A module with memory of its own. Wasm memory never shrinks, so its size is the peak. */
async function freshModule() {
  instances += 1;
  const url = new URL(`../../generated/records/records.js?${instances}`, import.meta.url);
  /** @type {typeof import("../../generated/records/records.js")} */
  const module = await import(url.href);
  const { memory } = await module.default({ module_or_path: readFile(new URL("records_bg.wasm", url)) });
  return { read: module.read_games, memory };
}

/**
 * Milliseconds of processor time: the least of a few runs.
 * @param {() => unknown} run
 */
function time(run, runs = RUNS) {
  const once = () => {
    const before = process.cpuUsage();
    run();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  };
  return Math.round(Math.min(...Array.from({ length: runs }, once)));
}

/**
 * @param {Buffer} file
 * @param {number} count
 */
async function measure(file, count) {
  const { read, memory } = await freshModule();
  const atStart = memory.buffer.byteLength;
  let megabytes = 0;
  const ms = time(() => {
    const { games, problems } = read(file);
    if (games.length !== count || problems.length > 0) throw new Error(`Misread: ${problems[0]?.message}`);
    megabytes ||= (memory.buffer.byteLength - atStart) / 1e6;
    for (const game of games) game.free();
  });
  return { [`${count} ms`]: ms, [`${count} MB`]: Number(megabytes.toFixed(1)) };
}

/**
 * The time that it takes to say no to input past each limit.
 * @param {ReturnType<typeof randomGames>} games
 */
function refusals(games) {
  const size = Collection.max_bytes();
  const inputs = {
    "One byte too large": Buffer.alloc(size + 1, "f5d6"),
    "32 MB of nested SGF": Buffer.alloc(size, "(;"),
    "32 MB of nested PGN": Buffer.alloc(size, "(").fill('[Event "?"]\n', 0, 12),
    "32 MB of nested JSON": Buffer.alloc(size, "["),
    "32 MB on one line": Buffer.alloc(size, "f5d6"),
    "32 MB of short games": Buffer.alloc(size, "f5d6c3\n"),
    ...Object.fromEntries(
      Object.keys(FORMATS).map((format) => [`Too many games: ${format}`, fullestFile(format, games, TOO_MANY, size)]),
    ),
  };
  const refuse = (/** @type {Buffer} */ input) => {
    const { games, problems } = read_games(input);
    if (!problems.at(-1)?.cause.kind.startsWith("too_")) throw new Error(`Not refused: ${problems[0]?.message}`);
    for (const game of games) game.free();
  };
  return Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, { ms: time(() => refuse(input)) }]));
}

export default async function benchRecords() {
  await init();
  const games = randomGames();
  /** @type {Record<string, Record<string, number>>} */
  const reading = {};
  for (const format of Object.keys(FORMATS)) {
    for (const count of SIZES) {
      reading[format] = { ...reading[format], ...(await measure(recordFile(format, games, count), count)) };
    }
  }
  console.log("\nReading records: processor time and growth of the wasm memory");
  console.table(reading);
  console.table(refusals(games));
}
