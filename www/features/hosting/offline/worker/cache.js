// One cache for each release. Other programs on the same origin have caches too, and are left alone.

/** @import { Asset } from "../messages.js" */

export const release = RELEASE;
const FOLDER = new URL(".", location.href).pathname;
const PREFIX = `reversi:${FOLDER}:`;
const NAME = PREFIX + release.id;
/** A cache that all workers share, whose one entry names the cache of the release in use. */
const IN_USE = `reversi-in-use:${FOLDER}`;
/** An entry that says that this device wants the large files too. Later releases inherit it by this name. */
const ALL_WANTED = "engine-wanted";
/** Fewer than a browser's six connections, so that the page's own requests do not queue behind these. */
const AT_ONCE = 4;

const allNames = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @param {string} path */
const fromThisRelease = (path) => caches.match(path, { cacheName: NAME, ignoreVary: true });

export const putInUse = async () => (await caches.open(IN_USE)).put("release", new Response(NAME));

/**
 * A page of the release in use. That can be newer than this worker, as a browser may take 30 seconds
 * to replace a worker that has just been busy.
 * @param {string} path
 */
export async function fromReleaseInUse(path) {
  const inUse = await (await caches.match("release", { cacheName: IN_USE }))?.text();
  return fromAnyRelease(path, inUse ? [inUse, NAME] : [NAME]);
}

/**
 * A hashed name means the same in every release, and a page from an older one may still be open.
 * @param {string} path
 * @param {string[]} [names] the caches to look in
 */
export async function fromAnyRelease(path, names) {
  for (const cacheName of names ?? (await allNames())) {
    const found = await caches.match(path, { cacheName, ignoreVary: true });
    if (found) return found;
  }
  return undefined;
}

/** @param {Asset} asset */
function downloadAsset({ path, integrity }) {
  // The check turns away a half-uploaded file, and a host's stand-in for a missing one.
  const download = (/** @type {RequestCache} */ cache) => fetch(path, { integrity, cache });
  return download("default").catch(() => download("reload"));
}

/** @param {string} path */
async function downloadPage(path) {
  const response = await fetch(path, { cache: "reload" });
  const text = await response.text();
  if (!response.ok || !text.includes(release.id)) throw new Error(`${path} is not from this release`);
  // A copy, because a host may have redirected index.html, and a navigation refuses such an answer.
  return new Response(text, { headers: response.headers });
}

/** @param {Asset} asset */
export async function storeAsset(asset) {
  if (!(await fromThisRelease(asset.path))) await (await caches.open(NAME)).put(asset.path, await downloadAsset(asset));
}

/**
 * Fails unless every file arrives, so that an earlier release stays in use. The next try goes on from there.
 * @param {boolean} savingData
 */
export async function storeRelease(savingData) {
  const [cache, missing] = [await caches.open(NAME), await missingPaths()];
  const earlier = (await allNames()).filter((name) => name !== NAME);
  const wantsAll = !savingData || (await fromAnyRelease(ALL_WANTED)) !== undefined;
  if (savingData && wantsAll) await cache.put(ALL_WANTED, new Response());

  const pages = release.pages.filter((path) => missing.includes(path));
  await Promise.all(pages.map(async (path) => cache.put(path, await downloadPage(path))));
  const queue = release.assets.filter(({ path, large }) => missing.includes(path) && (wantsAll || !large)).values();
  async function takeTurns() {
    for (const asset of queue) {
      await cache.put(asset.path, (await fromAnyRelease(asset.path, earlier)) ?? (await downloadAsset(asset)));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
}

export async function storeAll() {
  await storeRelease(false);
  await (await caches.open(NAME)).put(ALL_WANTED, new Response());
}

export async function missingPaths() {
  const stored = new Set((await (await caches.open(NAME)).keys()).map(({ url }) => url));
  const paths = [...release.pages, ...release.assets.map(({ path }) => path)];
  return paths.filter((path) => !stored.has(new URL(path, location.href).href));
}

export async function dropOtherReleases() {
  for (const name of await allNames()) if (name !== NAME) await caches.delete(name);
}
