import { dropFromFragment } from "../../../platform/fragment.js";
import { isSavingData, registerWorker } from "./register.js";
import { askWorker, sayMissing } from "./stored.js";

/** @import { Context } from "../context.js" */

/** Closing a sheet makes no snapshot, so whatever waits for a quiet moment looks this often. */
const LOOK_AGAIN_MS = 1000;

/**
 * Whether a reload now would cost the players nothing, not even a look at the final board.
 * @param {Context} context
 */
function isQuiet({ snapshot: { live, view, save_failed }, covered, takenOver, signal }) {
  const idle = live.game.moves === "" && !live.in_progress;
  // A closed sheet leaves the history a moment later, which would cancel a reload.
  const isBare = view.kind === "live" && !takenOver && !covered && !history.state?.sheets;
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
  const words = context.words.offline;
  const run = () => {
    context.notes.hide("offline");
    context.open("hosting/offline");
  };
  context.notes.show("offline", `${words.savingData} ${sayMissing(context, missing)}`, { label: words.title, run });
  context.host.addEventListener("reversi-move", () => context.notes.hide("offline"), { once: true });
}

/**
 * Looks for a new release, and reloads into it at a quiet moment.
 * @returns {(context: Context) => void} to be called after every snapshot
 */
export function followReleases() {
  const workers = navigator.serviceWorker;
  /** @type {Context | undefined} */
  let latest;
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  let controlled = workers.controller !== null;
  let outdated = false;
  let oweOffer = false;
  let timer = 0;

  function act() {
    clearTimeout(timer);
    const waiting = registration?.active && registration.waiting;
    if (!latest || !(outdated || waiting || oweOffer)) return;
    if (!isQuiet(latest)) timer = window.setTimeout(act, LOOK_AGAIN_MS);
    else if (outdated) reloadToTable();
    else if (waiting) waiting.postMessage({ kind: "take_over" });
    else {
      oweOffer = false;
      offerRest(latest).catch(() => {});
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
    follow()
      .then((found) => found.update())
      .catch(() => {});

  workers.addEventListener("controllerchange", () => {
    outdated = controlled;
    oweOffer = !controlled && isSavingData();
    controlled = true;
    act();
  });
  document.addEventListener("visibilitychange", () => document.hidden || lookForRelease());
  addEventListener("online", lookForRelease);

  follow().catch(() => {});
  learnRedirect();
  askWorker({
    kind: "opened",
    release: document.querySelector("meta[name=reversi-release]")?.getAttribute("content") ?? "",
  });
  return (context) => {
    latest = context;
    if (context.snapshot.events.some(({ type }) => type === "end")) lookForRelease();
    act();
  };
}
