//! What can be seen on a board, whoever is to move.

use super::stable_discs;
use reversi_rules::{Board, Direction, Player, Size, Square, SquareSet};

/// The squares that touch a corner diagonally.
pub fn x_squares(size: Size) -> SquareSet {
    touching(size.corners()) & size.squares() & !rim(size)
}

/// The edge squares beside a corner.
pub fn c_squares(size: Size) -> SquareSet {
    touching(size.corners()) & rim(size)
}

fn rim(size: Size) -> SquareSet {
    size.edges().into_iter().fold(SquareSet::EMPTY, |all, edge| all | edge)
}

/// The squares that touch any of `squares`, by a side or by a corner. Some may lie off the small board.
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
    (touching(square.into()) & board.size().corners() & board.empty()).first()
}

/// The player's discs that touch an empty square.
pub fn frontier(board: Board, player: Player) -> SquareSet {
    board.discs(player) & touching(board.empty())
}

/// The player's discs that are sure never to flip. It may miss a few.
pub fn stable(board: Board, player: Player) -> SquareSet {
    // What lies beyond the small board shields a disc just as stable discs of its own color would.
    let on_board = board.size().squares();
    SquareSet(stable_discs((board.discs(player) | !on_board).0, board.empty().0)) & on_board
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
