/**
 * Keeps one entry in the browser's history for each open sheet, so that Back closes the top one.
 * @param {() => number} depth how many sheets are open
 * @param {(depth: number) => void} closeTo
 * @param {AbortSignal} signal
 * @returns {() => void} to call whenever the depth has changed
 */
export function followHistory(depth, closeTo, signal) {
  // Forward can still reach the entries from before a reload.
  const visit = Math.random();
  /** @returns {number} */
  const entries = () => (history.state?.visit === visit ? history.state.sheets : 0);
  let goingBack = false;

  function match() {
    if (goingBack || signal.aborted) return;
    for (let sheets = entries() + 1; sheets <= depth(); sheets += 1) history.pushState({ visit, sheets }, "");
    goingBack = entries() > depth();
    if (goingBack) history.go(depth() - entries());
  }

  const moved = () => {
    if (!goingBack) closeTo(entries());
    else {
      goingBack = false;
      match();
    }
  };
  addEventListener("popstate", moved, { signal });
  return match;
}
