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
  !protocol.startsWith("http") || /^((.+\.)?localhost|(127|0)(\.\d+){3}|\[::1?\])$/.test(hostname);

const PRIVATE_IPV4 = /^(10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+)+$/;
const PRIVATE_IPV6 = /^\[(f[cd]..|fe[89ab].):/;
const PRIVATE_NAME = /^[^.:]+$|\.(local|lan|home|internal|test|home\.arpa)\.?$/;

/**
 * Whether the address means something only on this device or its network.
 * @param {URL} url
 */
export const isPrivate = (url) =>
  isOnlyHere(url) || [PRIVATE_IPV4, PRIVATE_IPV6, PRIVATE_NAME].some((kind) => kind.test(url.hostname));
