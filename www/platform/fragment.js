/** The options after the `#`. Some mail and chat programs escape the signs between them. */
export const readFragment = () => new URLSearchParams(location.hash.slice(1).replace(/%3D|%26/gi, decodeURIComponent));

/**
 * Takes options out of the address, so that a reload does not bring them back.
 * @param {string[]} names
 */
export function dropFromFragment(...names) {
  const fragment = readFragment();
  for (const name of names) fragment.delete(name);
  history.replaceState(history.state, "", `#${fragment}`.replace(/^#$/, location.pathname + location.search));
}
