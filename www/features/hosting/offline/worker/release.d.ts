/** Filled in by `scripts/build/offline.js`. */
declare const RELEASE: import("../messages.js").Release;
