// The text that an organizer pastes, for each kind of site.

/** @import { Home } from "./home.js" */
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

/** As large as it likes to be, up to the size of its box. A width of 100% is 300 px in a box that shrinks to fit. */
const FRAME_STYLE =
  "display: block; width: 100vw; max-width: 100%; height: min(720px, 95vh); max-height: 100%; border: 0";

/**
 * @typedef {object} Board
 * @property {Attributes} attributes
 * @property {string} id keeps its game apart from that of any other board with the same options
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
    ["style", FRAME_STYLE],
    ["allow", "screen-wake-lock; web-share"],
  ])}></iframe>`;

/**
 * The frame inside the element shows wherever the script cannot load, as from a host that sends no CORS header.
 * Until then the element has no box, so that the frame fits the page's. Its own styles overrule that.
 * @param {Home} home
 * @param {Board} board
 */
export function elementCode(home, board) {
  if (!home.script) return frameCode(home, board);
  /** @type {Attributes} */
  const attributes = [...board.attributes, ["storage-key", `board-${board.id}`], ["style", "display: contents"]];
  return [
    `<script type="module"${written([["src", home.script.href]])}></script>`,
    `<reversi-table${written(attributes)}>${frameCode(home, board)}</reversi-table>`,
  ].join("\n");
}
