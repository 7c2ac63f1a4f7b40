// The first download's wasm: the rules, the table, and its dealings with the store.
import load from "../../generated/table/table.js";
import { once } from "../once.js";

/** Safari uses a preloaded file only for a request without CORS, which a sandboxed frame cannot read. */
function preloaded() {
  const link = /** @type {HTMLLinkElement | null} */ (document.getElementById("reversi-wasm"));
  if (link && origin !== "null")
    return { module_or_path: fetch(link.href, { mode: "no-cors", credentials: "include" }) };
}

export const loadTable = once(() => load(preloaded()));
