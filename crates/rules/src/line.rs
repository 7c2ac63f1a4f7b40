use serde::Serialize;

use super::{Square, SquareSet};

/// A way across the board, as seen with A1 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Direction {
    Up,
    UpRight,
    Right,
    DownRight,
    Down,
    DownLeft,
    Left,
    UpLeft,
}

impl Direction {
    /// Clockwise from the top.
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::UpRight,
        Self::Right,
        Self::DownRight,
        Self::Down,
        Self::DownLeft,
        Self::Left,
        Self::UpLeft,
    ];

    /// Moves every square one step this way. Those that leave the board are dropped.
    #[inline(always)]
    pub const fn step(self, squares: SquareSet) -> SquareSet {
        const NOT_A: u64 = !0x0101_0101_0101_0101;
        const NOT_H: u64 = !0x8080_8080_8080_8080;
        let bits = squares.0;
        SquareSet(match self {
            Self::Up => bits >> 8,
            Self::UpRight => bits >> 7 & NOT_A,
            Self::Right => bits << 1 & NOT_A,
            Self::DownRight => bits << 9 & NOT_A,
            Self::Down => bits << 8,
            Self::DownLeft => bits << 7 & NOT_H,
            Self::Left => bits >> 1 & NOT_H,
            Self::UpLeft => bits >> 9 & NOT_H,
        })
    }
}

/// Opposing discs enclosed between a new disc and one of the mover's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Line {
    /// Where the new disc goes.
    pub from: Square,
    /// The way the line runs from there.
    pub direction: Direction,
    /// The enclosed discs.
    pub discs: SquareSet,
    /// The mover's disc that closes the line.
    pub to: Square,
}
