// Whose board this is: the device's own, or a public table's, whose guests are never handed the device's store.
import { for_guests } from "../../generated/table/table.js";
import { device, deviceStore, followVisibility } from "../platform/storage/device.js";

/** @import { Store } from "../platform/storage/types.js" */
/** @typedef {{ store: Store, visit?: import("../types.js").Visit }} Keeping */

/**
 * @param {HTMLElement} host
 * @param {string} board its storage key
 * @param {AbortSignal} signal
 * @param {() => unknown} restart is called when the answer no longer holds
 * @returns {Promise<Keeping>}
 */
export async function chooseKeeping(host, board, signal, restart) {
  const isAsked = host.hasAttribute("public");
  /** @returns {Promise<import("../types.js").Write[] | null>} */
  const look = async () => JSON.parse(await deviceStore.transact((transaction) => for_guests(transaction, isAsked)));
  // While the store is out of reach it shows nothing either, and it is asked again as soon as it is back.
  const first = await look().catch(() => (isAsked ? [] : null));
  /** @type {import("../platform/storage/visit.js").VisitStore | undefined} */
  let store;
  function startAfresh() {
    store?.end();
    if (!signal.aborted) restart();
  }
  /** @param {Event} event */
  async function lookAgain(event) {
    // A table's own writes cannot turn the switch.
    if (Object(event).detail) return;
    const latest = await look().catch(() => first);
    if (Boolean(latest) !== Boolean(first)) startAfresh();
  }
  for (const type of ["change", "trouble"]) device.addEventListener(type, lookAgain, { signal });
  followVisibility(signal);
  if (!first) return { store: deviceStore };
  store = new (await import("../platform/storage/visit.js")).VisitStore(board, first);
  return { store, visit: { hasStaffCode: !isAsked, isResumed: store.isResumed, end: startAfresh } };
}
