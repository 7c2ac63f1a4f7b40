import { transact } from "./storage/device.js";

/** Fetches the hall ahead of its first call. */
export async function prepareHall() {
  const module = await import("./hall-module.js");
  await module.loadHall();
  return module;
}

/**
 * All that outlasts a game. Each call is one transaction, and rejects with a `code`: "full", "lost" or "download".
 * `crates/hall` lists the calls.
 */
export const hall = /** @type {import("../types.js").HallCalls} */ (
  new Proxy(
    {},
    {
      get:
        (_, name) =>
        async (/** @type {unknown[]} */ ...args) => {
          const { callHall } = await prepareHall();
          return transact((transaction) => callHall(transaction, String(name), args));
        },
    },
  )
);
