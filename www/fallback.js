// A classic script, for where a module cannot load: a folder opened from disk, or a sandboxed frame
// whose host sends no CORS header. The single file works in both.
addEventListener(
  "error",
  ({ target }) => {
    const hasNoOrigin = window.origin === "null" || location.protocol === "file:";
    if (hasNoOrigin && target instanceof HTMLScriptElement) location.replace(`reversi-offline.html${location.hash}`);
  },
  true,
);
