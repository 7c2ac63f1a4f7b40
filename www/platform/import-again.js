// The build passes every `import()` through this, in place of Vite's own helper.

/** The modules that have failed, each with the later try that is under way or has worked. */
const failed = /** @type {Map<string, Promise<unknown> | undefined>} */ (new Map());
let tries = 0;

/**
 * Many browsers remember that a module could not be fetched, and never ask for that address again.
 * Their error names the address, so later tries add a query. The others just ask again.
 * @param {() => Promise<unknown>} load
 */
const importAgain = (load) =>
  load().catch((error) => {
    dispatchEvent(new Event("reversi-part-failed"));
    const address = /\S+\.js$/.exec(error?.message)?.[0];
    /** @type {(why: object) => never} */
    const giveUp = (why) => {
      if (address) failed.set(address, undefined);
      throw Object.assign(why, { code: "download" });
    };
    if (!address || !failed.has(address)) giveUp(error);
    failed.set(address, failed.get(address) ?? import(/* @vite-ignore */ `${address}?try=${++tries}`).catch(giveUp));
    return failed.get(address);
  });

export { importAgain as __vitePreload };
