// Sizes here are in em, so that larger text gets more room.

/** Below the board: the seats, two lines of status and the buttons. */
const PANEL_HEIGHT = 13.8;
/** Beside the board: a seat, or two buttons. */
const PANEL_WIDTH = 13.2;
/** With this much height to spare, each seat has a row of its own, one on either side of the board. */
const TALL = 21;
/** A far seat that repeats the status. */
const FACING_SEAT = 5.6;
/** A smaller screen than this gets smaller text and gaps. */
const COMPACT = 38.8;
const COMPACT_TEXT = 0.89;

/**
 * Puts the panel below or beside the board, whichever leaves the larger board. No words come into it,
 * so the board never moves because of what is said. This is script because iPadOS 15 has no container queries.
 * @param {number} width
 * @param {number} height
 * @param {number} fontSize
 * @param {boolean} facing the far player's seat lies beyond the board
 * @param {number} extraRoom further height that the view asks for, in em
 */
export function chooseLayout(width, height, fontSize, facing, extraRoom) {
  const compact = Math.min(width, height) < COMPACT * fontSize;
  const em = compact ? fontSize * COMPACT_TEXT : fontSize;
  const padding = compact ? 4 : 12;
  const panelHeight = (PANEL_HEIGHT + extraRoom + (facing ? FACING_SEAT : 0)) * em;
  // However large the text, the board keeps half of the screen, and the panel scrolls.
  const below = Math.min(width, Math.max(height - panelHeight, height / 2));
  const beside = Math.min(height, Math.max(width - PANEL_WIDTH * em, width / 2));
  const wide = beside > below;
  const spare = (height - below) / em - extraRoom;
  const ownRow = !wide && spare >= TALL ? Math.min(spare * 0.25, 8) : 0;
  const far = facing ? Math.min(FACING_SEAT * em, height / 5) : ownRow * em;
  return { wide, compact, far: Math.round(far), room: Math.max(below, beside) - 2 * padding };
}
