// The text that an organizer pastes, for each kind of site.

/** @import { Home } from "./address.js" */
/** @typedef {[name: string, value: string][]} Attributes */

/**
 * Square brackets would end a shortcode.
 * @param {string} text
 */
const escaped = (text) =>
  text.replaceAll("&", "&amp;").replace(/[<>"'[\]]/g, (character) => `&#${character.charCodeAt(0)};`);

/** @param {Attributes} attributes */
const written = (attributes) => attributes.map(([name, value]) => ` ${name}="${escaped(value)}"`).join("");

/** @param {Attributes} attributes */
export const shortcode = (attributes) => `[reversi${written(attributes)}]`;

/**
 * @typedef {object} Board
 * @property {Attributes} attributes
 * @property {string} id keeps its game apart from that of any other frame with the same options
 * @property {string} label names the frame
 */

/**
 * @param {Home} home
 * @param {Board} board
 */
export const frameCode = ({ page }, { attributes, id, label }) =>
  `<iframe${written([
    ["src", `${page}#${new URLSearchParams([...attributes, ["board", id]])}`],
    ["title", label],
    ["style", "width: 100%; height: 720px; max-height: 95vh; border: 0"],
    ["allow", "screen-wake-lock; web-share"],
  ])}></iframe>`;

/**
 * The frame inside the element shows wherever the script cannot load, as from a host that sends no CORS header.
 * @param {Home} home
 * @param {Board} board
 */
export function elementCode(home, board) {
  if (!home.script) return frameCode(home, board);
  return [
    `<script type="module"${written([["src", home.script.href]])}></script>`,
    `<reversi-table${written(board.attributes)}>${frameCode(home, board)}</reversi-table>`,
  ].join("\n");
}
