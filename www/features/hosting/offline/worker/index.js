// The service worker. It answers only for the game's own files: the site around them is not ours.
import { dropOtherReleases, fromAnyRelease, fromThisRelease, hasEngine, storeEngine, storeRelease } from "./cache.js";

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

/** @param {string} path */
const isEngine = (path) => RELEASE.engine.some((asset) => asset.path === path);

/**
 * @param {string} path
 * @param {Request} request
 */
async function asset(path, request) {
  // If the host has moved on and lost this release's engine, the next reload gets the new release.
  if (isEngine(path)) await storeEngine().catch(() => registration.waiting?.postMessage({ kind: "take_over" }));
  return (await fromAnyRelease(path)) ?? fetch(request);
}

/** @param {string} release the one that the page belongs to */
async function tidyUp(release) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const alone = pages.filter(({ url }) => pathOf(url)).length === 1;
  if (release === RELEASE.id && alone && !registration.installing && !registration.waiting) await dropOtherReleases();
}

/** @param {Question} question */
async function answer(question) {
  if (question.kind === "has_engine") return hasEngine();
  if (question.kind === "take_over") await worker.skipWaiting();
  else if (question.kind === "opened") await tidyUp(question.release);
  else if (question.kind === "store_engine" || question.urls.map(pathOf).some(isEngine)) await storeEngine();
  return true;
}

worker.addEventListener("install", (event) => event.waitUntil(storeRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  const answered = answer(event.data).catch(() => false);
  event.waitUntil(answered.then((result) => event.ports[0]?.postMessage(result)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.method === "GET" ? pathOf(request.url) : "";
  if (RELEASE.pages.includes(path)) event.respondWith(fromThisRelease(path).then((page) => page ?? fetch(request)));
  else if (/^assets\/[\w-]+-\w{8}\.\w+$/.test(path)) event.respondWith(asset(path, request));
});
