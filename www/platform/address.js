import { isHome } from "./place.js";

/**
 * The page that opens this board's links: its own, or the index.html beside embed.js.
 * @param {import("../types.js").Context} context
 */
export function homeAddress(context) {
  // Every built script is in assets/.
  const url = isHome(context) ? new URL(location.href) : new URL(/* @vite-ignore */ "../index.html", import.meta.url);
  url.hash = "";
  // After a plain path, a query is only somebody's tracking.
  if (/(\/|\.html?)$/.test(url.pathname)) url.search = "";
  return url;
}

/**
 * Whether the address means something only on this device.
 * @param {URL} url
 */
export const isOnlyHere = ({ protocol, hostname }) =>
  !protocol.startsWith("http") || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
