/**
 * Keeps one entry in the browser's history for each thing that lies over the game, so that Back takes the top one away.
 * @param {() => number} depth how many there are
 * @param {(depth: number) => void} closeTo
 * @param {AbortSignal} signal
 * @returns {() => void} to call whenever the depth may have changed
 */
export function followHistory(depth, closeTo, signal) {
  // Forward can still reach the entries from before a reload.
  const visit = Math.random();
  /** @returns {number} */
  const entries = () => (history.state?.visit === visit ? history.state.depth : 0);
  let moving = false;

  function match() {
    if (moving || signal.aborted) return;
    // Marked, the game's own entry can be told from a new address, such as a link that is opened in this tab.
    if (entries() === 0 && depth() > 0) history.replaceState({ visit, depth: 0 }, "");
    for (let next = entries() + 1; next <= depth(); next += 1) history.pushState({ visit, depth: next }, "");
    moving = entries() > depth();
    if (moving) history.go(depth() - entries());
  }

  function moved() {
    if (!moving && history.state) {
      moving = true;
      closeTo(entries());
    }
    moving = false;
    match();
  }
  addEventListener("popstate", moved, { signal });
  // A board that starts again has nothing over it.
  signal.addEventListener("abort", () => moving || entries() === 0 || history.go(-entries()));
  return match;
}
