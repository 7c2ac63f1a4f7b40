import load from "../../module/index.js";

/** Loads the wasm for records. A failure is told as a download's. */
export const loadRecords = () =>
  load().catch((/** @type {unknown} */ cause) => {
    throw Object.assign(new Error(`The records could not be loaded: ${cause}`), { code: "download" });
  });
