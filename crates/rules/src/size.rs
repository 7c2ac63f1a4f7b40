use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Error, Square, SquareSet};

/// How large the board is. As text and in JSON it is the length of a side: `8` or `6`.
///
/// The small board is a1 to f6 of the full one, so a [`Square`] and a [`SquareSet`] mean the same on both.
///
/// ```
/// use reversi_rules::Size;
///
/// assert_eq!(Size::Small.corners().to_string(), "a1 f1 a6 f6");
/// assert_eq!(Size::Small.square(35), "f6".parse().ok());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(type = "8 | 6"))]
pub enum Size {
    /// 8 by 8.
    #[default]
    Full,
    /// 6 by 6.
    Small,
}

impl Size {
    /// The full board, then the small one.
    pub const BOTH: [Self; 2] = [Self::Full, Self::Small];

    /// Whether it is the usual board, which stored forms leave unsaid.
    pub const fn is_full(&self) -> bool {
        matches!(self, Self::Full)
    }

    /// The squares along one side.
    pub const fn side(self) -> u8 {
        match self {
            Self::Full => 8,
            Self::Small => 6,
        }
    }

    /// How many squares there are.
    pub const fn area(self) -> u8 {
        self.side() * self.side()
    }

    /// Each player's supply under [`Discs::ThirtyTwoEach`](super::Discs): half the discs.
    pub const fn discs_each(self) -> u8 {
        self.area() / 2
    }

    /// All the squares.
    #[inline]
    pub const fn squares(self) -> SquareSet {
        match self {
            Self::Full => SquareSet(!0),
            Self::Small => SquareSet(0x0000_3f3f_3f3f_3f3f),
        }
    }

    /// The four squares in the middle.
    #[inline]
    pub const fn center(self) -> SquareSet {
        match self {
            Self::Full => SquareSet::CENTER,
            Self::Small => SquareSet(SquareSet::CENTER.0 >> 9),
        }
    }

    /// The four corners.
    #[inline]
    pub const fn corners(self) -> SquareSet {
        let [top, bottom, left, right] = self.edges();
        SquareSet((top.0 | bottom.0) & (left.0 | right.0))
    }

    /// The top, bottom, left and right edges, corners included.
    #[inline]
    pub const fn edges(self) -> [SquareSet; 4] {
        let last = self.side() - 1;
        [self.row(0), self.row(last), self.column(0), self.column(last)]
    }

    /// The squares of a row, counted from 0 and below [`side`](Self::side).
    #[inline]
    pub const fn row(self, row: u8) -> SquareSet {
        SquareSet(0xff << (8 * row) & self.squares().0)
    }

    /// The squares of a column, counted from 0 and below [`side`](Self::side).
    #[inline]
    pub const fn column(self, column: u8) -> SquareSet {
        SquareSet(0x0101_0101_0101_0101 << column & self.squares().0)
    }

    /// The square at this place in the board's own order, as in a board string.
    pub const fn square(self, place: u8) -> Option<Square> {
        if place < self.area() { Square::at(place % self.side(), place / self.side()) } else { None }
    }

    /// The reverse of [`square`](Self::square).
    pub const fn place_of(self, square: Square) -> Option<u8> {
        if self.squares().contains(square) {
            Some(square.row() * self.side() + square.column())
        } else {
            None
        }
    }

    fn unknown() -> Error {
        Error::BadRules("The board's size is 8 or 6.".into())
    }
}

impl From<Size> for u8 {
    fn from(size: Size) -> Self {
        size.side()
    }
}

impl TryFrom<u8> for Size {
    type Error = Error;

    fn try_from(side: u8) -> Result<Self, Error> {
        Self::BOTH.into_iter().find(|size| size.side() == side).ok_or_else(Self::unknown)
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse::<u8>().map_err(|_| Self::unknown())?.try_into()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.side().fmt(f)
    }
}
