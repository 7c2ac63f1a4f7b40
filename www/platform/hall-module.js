// The wasm for all that outlasts a game.
import load, { call } from "../../generated/hall/hall.js";
import { once } from "../once.js";

/** Call before using anything else of that module. `hall` does so itself. */
export const loadHall = once(() =>
  load().catch((cause) => {
    throw Object.assign(new Error(`The hall could not be loaded: ${cause}`), { code: "download" });
  }),
);

/**
 * @param {import("./storage/types.js").Transaction} transaction
 * @param {string} name
 * @param {unknown[]} args
 */
export const callHall = async (transaction, name, args) =>
  JSON.parse(await call(transaction, name, JSON.stringify(args)));
