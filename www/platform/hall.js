/** Fetches the hall ahead of its first call. */
export async function prepareHall() {
  const module = await import("./hall-module.js");
  await module.loadHall();
  return module;
}

/**
 * The calls of `crates/hall`, each as one transaction on this store.
 * @param {import("./storage/types.js").Store} store
 */
export const hallOver = (store) =>
  /** @type {import("../types.js").HallCalls} */ (
    new Proxy(
      {},
      {
        get:
          (_, name) =>
          async (/** @type {unknown[]} */ ...args) => {
            const { callHall } = await prepareHall();
            return store.transact((transaction) => callHall(transaction, String(name), args));
          },
      },
    )
  );
