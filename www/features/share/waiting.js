// The sheets that wait for the other device, by their board, so that what arrives can close them.

/** @typedef {WeakMap<HTMLElement, import("../../types.js").Context>} ByBoard */

/** @type {ByBoard} */
export const questionOn = new WeakMap();
/** @type {ByBoard} */
export const invitationOn = new WeakMap();
