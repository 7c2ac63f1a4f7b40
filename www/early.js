// A classic script that runs before the page's module has arrived, and even where that cannot load.

// In a folder opened from disk, or a sandboxed frame whose host sends no CORS header, only the single file works.
addEventListener(
  "error",
  ({ target }) => {
    const hasNoOrigin = window.origin === "null" || location.protocol === "file:";
    if (hasNoOrigin && target instanceof HTMLScriptElement) location.replace(`reversi-offline.html${location.hash}`);
  },
  true,
);

// The module would ask for its words a round trip after everything else.
const [, tag = "en", base = tag] = /[#&]lang=(([a-z]+)[\w-]*)/.exec(location.hash) ?? [];
const href = FIRST_WORDS[tag] ?? FIRST_WORDS[base];
const preload = { rel: "preload", as: "script", crossOrigin: "", href };
if (href) document.head.append(Object.assign(document.createElement("link"), preload));
