//! Turning and mirroring the board. Openings are written from the usual start, and begin with F5.

use crate::{Game, Position, Square, SquareSet};

/// The mover's discs and the other player's.
pub type Discs = [SquareSet; 2];

pub fn discs_of(position: &Position) -> Option<Discs> {
    let mover = position.turn()?;
    Some([mover, mover.other()].map(|player| position.board().discs(player)))
}

/// One of the board's eight: a bit each for mirroring the columns, mirroring the rows and swapping the two.
#[derive(Clone, Copy)]
pub struct Symmetry(u8);

impl Symmetry {
    /// The four that lay the usual start onto `start`, whichever color moves first there.
    /// There are none if it is another shape, or on the small board.
    pub fn onto(start: &Position) -> impl Iterator<Item = Self> + use<> {
        let center = |position: &Position| Some(discs_of(position)?.map(|discs| discs & SquareSet::CENTER));
        let (usual, wanted) =
            (center(&Game::default().position()), center(start).filter(|_| start.size().is_full()));
        (0..8).map(Self).filter(move |symmetry| usual.map(|discs| symmetry.discs(discs)) == wanted)
    }

    pub fn square(self, square: Square) -> Square {
        let mirrored = |line: u8, bit: u8| if self.0 & bit == 0 { line } else { 7 - line };
        let (column, row) = (mirrored(square.column(), 1), mirrored(square.row(), 2));
        if self.0 & 4 == 0 { Square::at(column, row) } else { Square::at(row, column) }.unwrap_or(square)
    }

    pub fn discs(self, discs: Discs) -> Discs {
        discs.map(|squares| squares.iter().map(|square| self.square(square)).collect())
    }
}
