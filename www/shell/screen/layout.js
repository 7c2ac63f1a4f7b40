// Sizes here are in em, so that larger text gets more room.

/** Below the board: the seats, two lines of status and the buttons. */
const PANEL_HEIGHT = 13.8;
/** Beside the board: a seat, or two buttons. */
const PANEL_WIDTH = 13.2;
/** With this much height to spare, each seat has a row of its own, one on either side of the board. */
const TALL = 21;
/** A far seat that repeats the status. */
const FACING_SEAT = 5.6;
/** Beside the board: the near seat, its words and the buttons. */
const NEAR_HALF = 19;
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
 * @param {{ extraRoom?: number, extraWidth?: number }} side what the view asks for
 */
export function chooseLayout(width, height, fontSize, facing, { extraRoom = 0, extraWidth = 0 }) {
  const compact = Math.min(width, height) < COMPACT * fontSize;
  const em = compact ? fontSize * COMPACT_TEXT : fontSize;
  const padding = compact ? 4 : 12;
  const panelHeight = (PANEL_HEIGHT + extraRoom + (facing ? FACING_SEAT : 0)) * em;
  // However large the text, the board keeps half of the screen, and the panel scrolls.
  const below = Math.min(width, Math.max(height - panelHeight, height / 2));
  const besideOf = (/** @type {number} */ panel) => Math.min(height, Math.max(width - panel * em, width / 2));
  const wide = besideOf(PANEL_WIDTH) > below;
  const spare = (height - below) / em - extraRoom;
  const ownRow = !wide && spare >= TALL ? Math.min(spare * 0.25, 8) : 0;
  // Beside the board, the far player gets the height that the near one can spare.
  const facingSeat = wide ? Math.min(height - NEAR_HALF * em, height / 3) : 0;
  const far = facing ? Math.max(Math.min(FACING_SEAT * em, height / 5), facingSeat) : ownRow * em;
  return {
    wide,
    compact,
    far: Math.round(far),
    room: (wide ? besideOf(PANEL_WIDTH + extraWidth) : below) - 2 * padding,
  };
}
