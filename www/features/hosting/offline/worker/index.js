// The service worker. It answers only for the game's own files: the site around them is not ours.
import {
  dropOtherReleases,
  fromAnyRelease,
  fromReleaseInUse,
  missingPaths,
  putInUse,
  release,
  storeAll,
  storeAsset,
  storeRelease,
} from "./cache.js";

/** @import { Question } from "../messages.js" */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { registration } = worker;

/**
 * The path within the site, if the address is in it.
 * @param {string} url
 */
function pathOf(url) {
  const [plain = ""] = url.split(/[?#]/);
  return plain.startsWith(registration.scope) ? plain.slice(registration.scope.length) || "index.html" : "";
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function asset(path, request) {
  const own = release.assets.find((each) => each.path === path);
  // A file that was left out is stored on first use. If the host has lost it, the next reload gets the new release.
  if (own?.large) await storeAsset(own).catch(() => registration.waiting?.postMessage({ kind: "take_over" }));
  return (await fromAnyRelease(path)) ?? fetch(request);
}

/** @param {string} opened the release that the page belongs to */
async function tidyUp(opened) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const alone = pages.filter(({ url }) => pathOf(url)).length === 1;
  if (opened === release.id && alone && !registration.installing && !registration.waiting) await dropOtherReleases();
}

/** @param {Question} question */
async function carryOut(question) {
  if (question.kind === "put_in_use") await putInUse();
  else if (question.kind === "take_over") await putInUse().then(() => worker.skipWaiting());
  else if (question.kind === "opened") await tidyUp(question.release);
  else if (question.kind === "store_all") await storeAll();
}

worker.addEventListener("install", (event) => event.waitUntil(storeRelease(location.search === "?save-data")));
worker.addEventListener("activate", (event) => event.waitUntil(putInUse().finally(() => worker.clients.claim())));

worker.addEventListener("message", (event) => {
  const missing = carryOut(event.data).then(missingPaths, missingPaths);
  event.waitUntil(missing.then((paths) => event.ports[0]?.postMessage(paths)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.method === "GET" ? pathOf(request.url) : "";
  if (release.pages.includes(path)) event.respondWith(fromReleaseInUse(path).then((page) => page ?? fetch(request)));
  else if (/^assets\/[\w.-]+-\w{8}\.\w+$/.test(path)) event.respondWith(asset(path, request));
});
