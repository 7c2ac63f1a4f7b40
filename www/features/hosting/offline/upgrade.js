import { askWorker } from "./ask.js";

/** @import { Context } from "../context.js" */

/**
 * Whether a reload now would cost the players nothing, not even a look at the final board.
 * @param {Context} context
 */
function isBetweenGames({ snapshot: { live, view, save_failed }, covered, takenOver, signal }) {
  const idle = (live.saved.game.moves === "" && !live.in_progress) || live.pending === "finished";
  return idle && view.kind === "live" && !save_failed && !signal.aborted && !covered && !takenOver;
}

/** The engine is stored once it has been used, or the game is installed. */
function reportEngineUse() {
  const storeEngine = () => askWorker({ kind: "store_engine" });
  if (matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone")) storeEngine();
  addEventListener("appinstalled", storeEngine);
  new PerformanceObserver((entries) => {
    askWorker({ kind: "used", urls: entries.getEntries().map(({ name }) => name) });
  }).observe({ type: "resource", buffered: true });
}

/**
 * Lets a release that has been stored take over, and reloads into it, but only between games.
 * @param {ServiceWorkerRegistration} registration
 * @returns {(context: Context) => void} to be called after every snapshot
 */
export function followReleases(registration) {
  const workers = navigator.serviceWorker;
  /** @type {Context | undefined} */
  let latest;
  let controlled = workers.controller !== null;
  let outdated = false;

  function look() {
    if (!latest || !isBetweenGames(latest)) return;
    if (outdated) location.reload();
    else if (registration.active) registration.waiting?.postMessage({ kind: "take_over" });
  }

  const watchInstall = () => registration.installing?.addEventListener("statechange", look);
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);
  workers.addEventListener("controllerchange", () => {
    outdated = controlled;
    controlled = true;
    look();
  });
  // A tablet's tab can stay open for weeks. Offline, the check simply fails.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));

  askWorker({
    kind: "opened",
    release: document.querySelector("meta[name=reversi-release]")?.getAttribute("content") ?? "",
  });
  reportEngineUse();
  return (context) => {
    latest = context;
    look();
  };
}
