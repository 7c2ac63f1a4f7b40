/**
 * @param {number} least
 * @param {number} value
 * @param {number} most
 */
const clamp = (least, value, most) => Math.min(Math.max(value, least), most);

/**
 * Puts the panels below or beside the board, whichever leaves the larger board.
 * This is script because iPadOS 15 has no container queries.
 * @param {number} width
 * @param {number} height
 * @param {number} outerHeight with any notes above the board
 * @param {boolean} faceToFace the far player's seat needs a row of its own
 * @param {number} extraRoom further height for the panels, if they go below
 */
export function chooseLayout(width, height, outerHeight, faceToFace, extraRoom) {
  const compact = Math.min(width, outerHeight) < 700;
  const padding = compact ? 6 : 12;
  const panelHeight = compact ? (width < 480 ? 250 : 196) : 250;
  const below = Math.min(width, height - panelHeight - extraRoom - (faceToFace ? 96 : 0)) - 2 * padding;
  const beside = Math.min(height, width - clamp(230, width * 0.26, 340)) - 2 * padding;
  return { wide: beside > below, compact, room: Math.max(below, beside) };
}
