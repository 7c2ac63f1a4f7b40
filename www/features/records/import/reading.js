import { Collection, text_of } from "../../../module/index.js";

/** How long the page reads before it lets taps and drawing in. */
const SLICE_MS = 30;

/** WTHOR's name files, by extension. */
const NAME_FILES = /** @type {const} */ ([
  ["players", /\.jou$/i],
  ["tournaments", /\.trn$/i],
]);

/** @param {File} file */
const isNameFile = (file) => NAME_FILES.some(([, pattern]) => pattern.test(file.name));

/** @param {File} file */
const isWthor = (file) => /\.wtb$/i.test(file.name);

/**
 * @typedef {object} Reading
 * @property {Collection} collection
 * @property {string[]} sources the name of each input
 * @property {string[]} failed files that the browser would not open
 * @property {File[]} backups
 * @property {boolean} lacksNames whether WTHOR games came without the file of their players
 * @property {Set<number>} kept the games that have been put on the shelf
 * @property {string} query
 */

/**
 * The files to read when `chosen` follow `earlier` ones. WTHOR's games and names may come in any order.
 * @param {File[]} earlier
 * @param {File[]} chosen
 */
export function filesToRead(earlier, chosen) {
  if (chosen.every(isNameFile) && earlier.some(isWthor)) return [...chosen, ...earlier];
  return chosen.some(isWthor) || chosen.every(isNameFile) ? [...chosen, ...earlier.filter(isNameFile)] : chosen;
}

/**
 * Reads files in slices. It gives nothing if `progress` answers false.
 * @param {File[]} files
 * @param {string} language
 * @param {(share: number) => boolean} progress
 * @returns {Promise<Reading | undefined>}
 */
export async function readInSlices(files, language, progress) {
  const reading = await collect(files, language);
  const { collection } = reading;
  let sliceStart = performance.now();
  for (let share = collection.read_more(); share !== undefined; share = collection.read_more()) {
    if (performance.now() - sliceStart < SLICE_MS) continue;
    if (!progress(share)) break;
    await new Promise((resume) => setTimeout(resume));
    sliceStart = performance.now();
  }
  collection.end_resigned_games();
  if (progress(1)) return reading;
  collection.free();
  return undefined;
}

/**
 * @param {File[]} files
 * @param {string} language
 */
async function collect(files, language) {
  /** @type {Reading} */
  const reading = {
    collection: new Collection(),
    sources: [],
    failed: [],
    backups: [],
    lacksNames: false,
    kept: new Set(),
    query: "",
  };
  /** @param {File} file */
  const open = (file) => bytesOf(file).catch(() => void reading.failed.push(file.name));
  /** @type {import("../../../module/index.js").ReadOptions} */
  const options = { language };
  for (const [option, pattern] of NAME_FILES) {
    const file = files.find(({ name }) => pattern.test(name));
    const bytes = file && (await open(file));
    if (bytes) options[option] = bytes;
  }
  reading.lacksNames = files.some(isWthor) && !options.players;
  // Name files alone are read as records, so that Rust says what they are.
  for (const file of files.every(isNameFile) ? files : files.filter((each) => !isNameFile(each))) {
    const bytes = await open(file);
    if (!bytes) continue;
    if (isBackup(bytes)) {
      reading.backups.push(file);
    } else {
      reading.collection.add(bytes, options);
      reading.sources.push(file.name);
    }
  }
  return reading;
}

/** @param {Uint8Array} bytes */
const isBackup = (bytes) =>
  text_of(bytes.subarray(0, 100))?.trimStart().startsWith("{") && /"reversi_shelf"\s*:/.test(text_of(bytes) ?? "");

/**
 * A file's bytes. Of one that is too large, only enough is read for Rust to say so.
 * @param {File} file
 */
async function bytesOf(file) {
  return new Uint8Array(await file.slice(0, Collection.max_bytes() + 1).arrayBuffer());
}
