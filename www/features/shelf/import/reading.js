import { Collection } from "../../../module/index.js";

/** How long the page reads before it lets taps and drawing in. */
const SLICE_MS = 30;

/** WTHOR's name files, by extension. */
const NAME_FILES = /** @type {const} */ ([
  ["players", /\.jou$/i],
  ["tournaments", /\.trn$/i],
]);

/**
 * @typedef {object} Reading
 * @property {Collection} collection
 * @property {string[]} sources the name of each input
 * @property {string[]} failed files that the browser would not open
 */

/**
 * Reads pasted text or files in slices. It gives nothing if `progress` answers false.
 * @param {string | File[]} input
 * @param {(share: number) => boolean} progress
 * @returns {Promise<Reading | undefined>}
 */
export async function readInSlices(input, progress) {
  /** @type {Reading} */
  const reading = { collection: new Collection(), sources: [], failed: [] };
  const { collection } = reading;
  if (typeof input === "string") collection.add(input);
  else await addFiles(reading, input);

  let sliceStart = performance.now();
  for (let share = collection.read_more(); share !== undefined; share = collection.read_more()) {
    if (performance.now() - sliceStart < SLICE_MS) continue;
    if (!progress(share)) break;
    await new Promise((resume) => setTimeout(resume));
    sliceStart = performance.now();
  }
  if (progress(1)) return reading;
  collection.free();
  return undefined;
}

/**
 * @param {Reading} reading
 * @param {File[]} files
 */
async function addFiles({ collection, sources, failed }, files) {
  /** @param {File} file */
  const open = (file) => bytesOf(file).catch(() => void failed.push(file.name));
  const records = files.filter((file) => !NAME_FILES.some(([, pattern]) => pattern.test(file.name)));
  /** @type {import("../../../module/index.js").ReadOptions} */
  const options = {};
  for (const [option, pattern] of NAME_FILES) {
    const file = files.find(({ name }) => pattern.test(name));
    const bytes = file && (await open(file));
    if (bytes) options[option] = bytes;
  }
  // Name files alone are read as records, so that Rust says what they are.
  for (const file of records.length > 0 ? records : files) {
    const bytes = await open(file);
    if (!bytes) continue;
    collection.add(bytes, options);
    sources.push(file.name);
  }
}

/**
 * A file's bytes. Of one that is too large, only enough is read for Rust to say so.
 * @param {File} file
 */
async function bytesOf(file) {
  return new Uint8Array(await file.slice(0, Collection.max_bytes() + 1).arrayBuffer());
}
