import { dropFromFragment } from "../../../platform/fragment.js";
import { isSavingData, registerWorker, workerAddress } from "./register.js";
import { askWorker, sayMissing } from "./stored.js";

/** @import { Context } from "../../../types.js" */

/** Closing a sheet makes no snapshot, so whatever waits for a quiet moment looks this often. */
const LOOK_AGAIN_MS = 250;

/**
 * Whether a reload now would cost the players nothing, not even a look at the final board.
 * @param {Context} context
 */
function isQuiet({ snapshot: { live, view, save_failed }, covered, takenOver, signal }) {
  const idle = live.game.moves === "" && !live.in_progress;
  // A closed sheet leaves the history a moment later, which would cancel a reload.
  const isBare = view.kind === "live" && !takenOver && !covered && !history.state?.depth;
  return idle && isBare && !save_failed && !signal.aborted;
}

/** The address may still ask for a lesson or a puzzle that the players have since left. */
function reloadToTable() {
  dropFromFragment("mode", "puzzle");
  location.reload();
}

/**
 * No service worker can answer for the address without its last slash, which lies outside its folder.
 * But a browser keeps the host's redirect once it has seen it, and follows that offline.
 */
function learnRedirect() {
  const folder = new URL(".", location.href).pathname;
  if (folder !== "/") fetch(folder.slice(0, -1), { mode: "no-cors" }).catch(() => {});
}

/** @param {Context} context */
async function offerRest(context) {
  const [missing] = await Promise.all([askWorker({ kind: "missing" }), context.load()]);
  if (missing.length === 0) return;
  const { t } = context;
  const offer = { label: () => t("hosting-offline-title"), run: () => context.open("hosting/offline") };
  context.notes.show("offline", () => t.join(t("hosting-offline-saving-data"), sayMissing(t, missing)), offer);
  context.host.addEventListener("reversi-move", () => context.notes.hide("offline"), { once: true });
}

const ownRelease = () => document.querySelector("meta[name=reversi-release]")?.getAttribute("content") ?? "";

/** Whether a reload would give another release than this page's. The worker answers for the manifest as for a page. */
async function isOutdated() {
  if (!navigator.serviceWorker.controller) return false;
  const { release } = await (await fetch("manifest.webmanifest")).json();
  return release !== ownRelease();
}

/**
 * The browser only asks whether its copy of the worker is still good, and a host that goes by date and size can
 * say yes in error. This replaces that copy without asking.
 */
const refreshWorkerCopy = async () => (await fetch(workerAddress(), { cache: "reload" })).blob();

/**
 * Looks for a new release, and reloads into it at a quiet moment. The page goes first and the worker after it,
 * so that the reload neither waits for a change of worker nor meets one.
 * @returns {(context: Context) => void} to be called after every snapshot
 */
export function followReleases() {
  const workers = navigator.serviceWorker;
  /** @type {Context | undefined} */
  let latest;
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  /** The waiting worker whose release has been put in use. @type {ServiceWorker | undefined} */
  let chosen;
  let controlled = workers.controller !== null;
  let outdated = false;
  let oweOffer = false;
  let timer = 0;

  /** @param {ServiceWorker} waiting */
  async function choose(waiting) {
    chosen = waiting;
    await askWorker({ kind: "put_in_use" }, waiting);
    outdated = await isOutdated();
    if (outdated) act();
    else waiting.postMessage({ kind: "take_over" });
  }

  function act() {
    clearTimeout(timer);
    const waiting = registration?.active && registration.waiting !== chosen && registration.waiting;
    if (!latest || !(outdated || waiting || oweOffer)) return;
    if (!isQuiet(latest)) timer = window.setTimeout(act, LOOK_AGAIN_MS);
    else if (outdated) reloadToTable();
    else if (waiting) choose(waiting).catch(console.warn);
    else {
      oweOffer = false;
      if (!latest.visit) offerRest(latest).catch(() => {});
    }
  }

  const watchInstall = () => registration?.installing?.addEventListener("statechange", act);

  /** Registering again also takes up a first storing that a poor connection cut short. */
  async function follow() {
    registration = await registerWorker();
    registration.addEventListener("updatefound", watchInstall);
    watchInstall();
    act();
    return registration;
  }

  // Offline, this simply fails.
  const lookForRelease = () =>
    refreshWorkerCopy()
      .then(follow)
      .then((found) => found.update())
      .catch(() => {});

  async function meetWorker() {
    askWorker({ kind: "opened", release: ownRelease() });
    outdated = await isOutdated().catch(() => false);
    act();
  }

  workers.addEventListener("controllerchange", () => {
    oweOffer = !controlled && isSavingData();
    controlled = true;
    meetWorker();
  });
  document.addEventListener("visibilitychange", () => document.hidden || lookForRelease());
  addEventListener("online", lookForRelease);

  follow().catch(() => {});
  if (controlled) meetWorker().then(lookForRelease);
  learnRedirect();
  return (context) => {
    latest = context;
    if (context.snapshot.events.some(({ type }) => type === "end")) lookForRelease();
    act();
  };
}
