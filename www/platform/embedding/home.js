// The address that an organizer types for their copy of the game.
import { isPrivate } from "../address.js";

/**
 * @typedef {object} Home
 * @property {URL} page what a frame shows
 * @property {URL} [script] the element's module, which the single file lacks
 * @property {"private-address" | "plain-http"} [doubt]
 */

/** The site's own files. Any other page is taken for the single file, which may have been renamed. */
const SITE_FILE =
  /\/(index\.html?|add-to-your-site(\.html)?|(embed|sw)\.js|manifest\.webmanifest|LICENSE\.txt|assets\/[^/]+\.\w+)$/i;

/** A bare name such as reversi-site.zip would pass for a host's. */
const ARCHIVE = /[^/]\/[^?#]*\.(zip|tgz|gz|tar|rar|7z)\/?([?#]|$)|^reversi[^/]*\.zip$/i;

/** @param {string} typed */
export const isArchive = (typed) =>
  ARCHIVE.test(
    typed
      .normalize("NFKC")
      .trim()
      .replace(/^https?:\/\//i, ""),
  );

/**
 * @param {string} typed with or without "https://" and a last slash
 * @returns {Home | undefined}
 */
export function homeAt(typed) {
  if (isArchive(typed)) return undefined;
  const text = typed.normalize("NFKC").trim();
  const hasScheme = /^[a-z]+:(?!\d)/i.test(text);
  if (!hasScheme && !/^(\/\/)?(localhost|[^\s/\\.]+\.[^\s/\\]+)(?![^:/])/.test(text)) return undefined;
  let page;
  try {
    page = new URL(hasScheme ? text : `https://${text}`);
  } catch {
    return undefined;
  }
  if (!/^https?:$/.test(page.protocol) || page.username || /%|\.html?$/.test(page.hostname)) return undefined;
  page.hash = "";
  const doubt = isPrivate(page) ? "private-address" : page.protocol === "http:" ? "plain-http" : undefined;
  page.pathname = page.pathname.replace(SITE_FILE, "/");
  if (/(\.html?|\/reversi-offline)$/i.test(page.pathname)) return { page, doubt };
  page.search = "";
  if (!page.pathname.endsWith("/")) page.pathname += "/";
  return { page, script: new URL("embed.js", page), doubt };
}
