/**
 * Shares one run of `load` among all callers. After a failure, the next call tries again.
 * @template {unknown[]} Args
 * @template Result
 * @param {(...args: Args) => Promise<Result>} load
 * @returns {(...args: Args) => Promise<Result>}
 */
export function once(load) {
  /** @type {Promise<Result> | undefined} */
  let loading;
  return (...args) => {
    loading ??= load(...args).catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
