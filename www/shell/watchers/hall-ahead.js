import { prepareHall } from "../../platform/hall.js";

const AFTER_FLIPS_MS = 600;

/**
 * Fetches the hall once play has begun, so that the game's end need not wait for the network.
 * @returns {import("../../types.js").Watcher}
 */
export function hallAhead() {
  let hasAsked = false;
  return ({ events }) => {
    if (hasAsked || events.length === 0) return;
    hasAsked = true;
    setTimeout(() => prepareHall().catch(() => {}), AFTER_FLIPS_MS);
  };
}
