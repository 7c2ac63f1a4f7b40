// What the service worker holds, for the screens that speak of it.
import { registerWorker } from "./register.js";

/** @import { Translate } from "../../../types.js" */
/** @import { Question } from "./messages.js" */

/**
 * Asks a service worker, once it has stored its release.
 * @param {Question} question
 * @param {ServiceWorker} [worker] by default the active one
 * @returns {Promise<string[]>} the paths that are not stored
 */
export async function askWorker(question, worker) {
  const asked = worker ?? (await navigator.serviceWorker.ready).active;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    asked?.postMessage(question, [port2]);
  });
}

/**
 * Stores the site if that is still to be done, and says how it went.
 * @param {"missing" | "store_all"} [kind]
 * @returns {Promise<"impossible" | "failed" | string[]>} a list of the paths that are not stored
 */
export async function storedState(kind = "missing") {
  if (!("serviceWorker" in navigator)) return "impossible";
  try {
    // Offline, only a registration that is there already will answer.
    const known = await navigator.serviceWorker.getRegistration();
    const isOurs = known?.active && known.scope === new URL(".", location.href).href;
    const { active, installing } = isOurs ? known : await registerWorker();
    const failure = new Promise((resolve) => {
      if (!active)
        installing?.addEventListener("statechange", () => installing.state === "redundant" && resolve("failed"));
    });
    return await Promise.race([askWorker({ kind }), failure]);
  } catch (error) {
    return Object(error).name === "TypeError" ? "failed" : "impossible";
  }
}

/** By how the names of their files start. */
const PARTS = /** @type {const} */ (["engine", "learn", "records"]);

/**
 * A sentence that names what these files are for.
 * @param {Translate} t
 * @param {string[]} paths
 */
export function sayMissing(t, paths) {
  const parts = new Set(paths.map((path) => PARTS.find((stem) => path.startsWith(`assets/${stem}`)) ?? "other"));
  return t("hosting-offline-missing", { parts: [...parts].map((part) => t(`hosting-offline-parts-${part}`)) });
}
