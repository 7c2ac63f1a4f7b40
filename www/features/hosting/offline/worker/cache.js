// One cache for each release. Other programs on the same origin have caches too, and are left alone.

/** @import { Asset } from "../messages.js" */

const PREFIX = `reversi:${new URL(".", location.href).pathname}:`;
const NAME = PREFIX + RELEASE.id;
/** An entry that says that this device wants the engine, which later releases inherit. */
const ENGINE_WANTED = "engine-wanted";

const allNames = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @param {string} path */
export const fromThisRelease = (path) => caches.match(path, { cacheName: NAME, ignoreVary: true });

/**
 * A hashed name means the same in every release, and a page from an older one may still be open.
 * @param {string} path
 */
export async function fromAnyRelease(path) {
  for (const cacheName of await allNames()) {
    const found = await caches.match(path, { cacheName, ignoreVary: true });
    if (found) return found;
  }
  return undefined;
}

/** @param {Asset} asset */
async function storeAsset({ path, integrity }) {
  if (await fromThisRelease(path)) return;
  // The check turns away a half-uploaded file, and a host's stand-in for a missing one.
  const download = (/** @type {RequestCache} */ cache) => fetch(path, { integrity, cache });
  const response = (await fromAnyRelease(path)) ?? (await download("default").catch(() => download("reload")));
  await (await caches.open(NAME)).put(path, response);
}

/** @param {string} path */
async function storePage(path) {
  const response = await fetch(path, { cache: "reload" });
  const text = await response.text();
  if (!response.ok || !text.includes(RELEASE.id)) throw new Error(`${path} is not from this release`);
  // A copy, because a host may have redirected index.html, and a navigation refuses such an answer.
  await (await caches.open(NAME)).put(path, new Response(text, { headers: response.headers }));
}

export async function storeEngine() {
  await Promise.all(RELEASE.engine.map(storeAsset));
  await (await caches.open(NAME)).put(ENGINE_WANTED, new Response());
}

export const hasEngine = async () => (await fromThisRelease(ENGINE_WANTED)) !== undefined;

/** Fails unless the whole release arrives, so that the earlier one stays in use. */
export async function storeRelease() {
  await Promise.all([...RELEASE.pages.map(storePage), ...RELEASE.assets.map(storeAsset)]);
  if (await fromAnyRelease(ENGINE_WANTED)) await storeEngine();
}

export async function dropOtherReleases() {
  for (const name of await allNames()) if (name !== NAME) await caches.delete(name);
}
