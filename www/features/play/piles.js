import { pilesAfter, stacking } from "../../board/stacking.js";

/** @import { Context } from "../../types.js" */

/** The last move has this long to be seen. */
const WAIT_MS = 700;

/**
 * Whether a finished game shows its piles or its final position. One that ends on this screen is stacked: a first tap
 * on the board skips to the piles, and the next brings the position back.
 * @param {Context} context
 */
export function followPiles(context) {
  let ending = "";
  /** When the discs leave the board, or nothing while they lie on it. @type {number | undefined} */
  let from;
  let timer = 0;

  /** @param {number} endedAt by `performance.now` */
  return (endedAt) => {
    const { board, live } = context.snapshot;
    // After a resignation the taller pile need not be the winner's.
    const isCounted = board.early_end?.kind !== "resigned";
    if (ending !== `${live.id} ${endedAt}`) {
      ending = `${live.id} ${endedAt}`;
      from = isCounted && endedAt > 0 ? pilesAfter(endedAt + WAIT_MS - performance.now()) : undefined;
    }
    const { landed, tallest, paceMs } = stacking(board.cells);
    const reached = landed(performance.now() - (from ?? -Infinity));
    const isCounting = reached < tallest;
    clearTimeout(timer);
    if (isCounting) timer = window.setTimeout(context.draw, Math.max(paceMs, (from ?? 0) - performance.now()));

    function toggle() {
      from = from === undefined ? -Infinity : undefined;
    }
    function skip() {
      from = -Infinity;
    }
    return {
      /** How many discs of each pile have been counted. */
      reached,
      isCounting,
      scene: from === undefined ? undefined : { from },
      toggle: isCounted ? toggle : undefined,
      tap: from === undefined ? undefined : isCounting ? skip : toggle,
    };
  };
}

/** @typedef {ReturnType<ReturnType<typeof followPiles>>} Piles */
