/**
 * For each board whose game is played live, whether the other device is there. "down" is when the relay cannot tell.
 * @type {WeakMap<HTMLElement, "here" | "away" | "down">}
 */
export const presence = new WeakMap();
