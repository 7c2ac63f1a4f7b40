//! What can be seen on a board, whoever is to move.

use super::stable_discs;
use reversi_rules::{Board, Direction, Player, Square, SquareSet};

/// b2, g2, b7 and g7.
pub const X_SQUARES: SquareSet = SquareSet(0x0042_0000_0000_4200);
/// The edge squares beside a corner.
pub const C_SQUARES: SquareSet = SquareSet(0x4281_0000_0000_8142);
/// The top, bottom, left and right edges, corners included.
pub const EDGES: [SquareSet; 4] =
    [SquareSet(0xff), SquareSet(0xff << 56), SquareSet(A_COLUMN), SquareSet(A_COLUMN << 7)];
const A_COLUMN: u64 = 0x0101_0101_0101_0101;

/// The squares that touch any of `squares`, by a side or by a corner.
pub fn touching(squares: SquareSet) -> SquareSet {
    Direction::ALL.into_iter().fold(SquareSet::EMPTY, |all, way| all | way.step(squares))
}

/// The squares of `within` that a chain of touching squares joins to `start`.
pub fn joined(start: SquareSet, within: SquareSet) -> SquareSet {
    let mut found = start & within;
    loop {
        let grown = (found | touching(found)) & within;
        if grown == found {
            return found;
        }
        found = grown;
    }
}

/// The empty corner that `square` touches.
pub fn empty_corner_beside(board: Board, square: Square) -> Option<Square> {
    (touching(square.into()) & SquareSet::CORNERS & board.empty()).first()
}

/// The player's discs that touch an empty square.
pub fn frontier(board: Board, player: Player) -> SquareSet {
    board.discs(player) & touching(board.empty())
}

/// The player's discs that are sure never to flip. It may miss a few.
pub fn stable(board: Board, player: Player) -> SquareSet {
    SquareSet(stable_discs(board.discs(player).0, board.empty().0))
}

/// The groups of empty squares that touch.
pub fn regions(board: Board) -> impl Iterator<Item = SquareSet> {
    let mut left = board.empty();
    std::iter::from_fn(move || {
        let region = joined(left.first()?.into(), left);
        left = left & !region;
        Some(region)
    })
}
