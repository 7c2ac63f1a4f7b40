// These shared sentences wait for the features that still have them in JavaScript. This keeps the check from calling them unused.

/** @param {string} name */
export const awaited = (name) => [`link-fault-${name}`];
