// The text that an organizer pastes, for each kind of site.

/** @typedef {"frame" | "wordpress" | "element"} Site */
/** @typedef {[name: string, value: string][]} Attributes */

/**
 * Square brackets would end a shortcode.
 * @param {string} text
 */
const escaped = (text) =>
  text.replaceAll("&", "&amp;").replace(/[<>"'[\]]/g, (character) => `&#${character.charCodeAt(0)};`);

/** @param {Attributes} attributes */
const written = (attributes) => attributes.map(([name, value]) => ` ${name}="${escaped(value)}"`).join("");

/**
 * The folder that holds the game, from its address or that of a page in it.
 * @param {string} address
 */
export function folderAt(address) {
  try {
    const url = new URL(address);
    if (!/(\/|\.html?)$/.test(url.pathname)) url.pathname += "/";
    return /^https?:$/.test(url.protocol) ? new URL(".", url) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Site} site
 * @param {Attributes} attributes
 * @param {URL | undefined} folder the plugin needs none
 * @param {string} label names the frame, and the link that shows if the script is blocked
 */
export function codeFor(site, attributes, folder, label) {
  if (site === "wordpress") return `[reversi${written(attributes)}]`;
  if (!folder) return "";
  const page = attributes.length > 0 ? `${folder}#${new URLSearchParams(attributes)}` : `${folder}`;
  if (site === "frame") {
    return `<iframe${written([
      ["src", page],
      ["title", label],
      ["style", "width: 100%; height: 720px; max-height: 95vh; border: 0"],
      ["allow", "screen-wake-lock; web-share"],
    ])}></iframe>`;
  }
  return [
    `<script type="module"${written([["src", `${folder}embed.js`]])}></script>`,
    `<reversi-table${written(attributes)}><a${written([["href", page]])}>${escaped(label)}</a></reversi-table>`,
  ].join("\n");
}
