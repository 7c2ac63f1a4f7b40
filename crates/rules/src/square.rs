use std::{fmt, str::FromStr};

use super::{Error, serde_as_text};

/// One of the 64 squares. Squares sort in board order: a1, b1 … h1, a2 … h8, with a1 top left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square with this index, from 0 (a1) to 63 (h8).
    pub const fn from_index(index: u8) -> Option<Self> {
        if index < 64 { Some(Self(index)) } else { None }
    }

    /// The square in this column and row, both counted from 0.
    pub const fn at(column: u8, row: u8) -> Option<Self> {
        if column < 8 && row < 8 { Some(Self(row * 8 + column)) } else { None }
    }

    /// The square named by a letter of either case and a digit, both in ASCII.
    pub const fn from_name(letter: u8, digit: u8) -> Option<Self> {
        Self::at(letter.to_ascii_lowercase().wrapping_sub(b'a'), digit.wrapping_sub(b'1'))
    }

    /// Reads a strict transcript: names with nothing between them, such as `d3c3`.
    pub fn list(transcript: &str) -> impl Iterator<Item = Result<Self, Error>> {
        transcript.as_bytes().chunks(2).map(Self::from_bytes)
    }

    /// All squares in board order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..64).map(Self)
    }

    /// From 0 (a1) to 63 (h8), on either board. [`Size::place_of`](super::Size::place_of) counts to 35 on the small one.
    pub const fn index(self) -> u8 {
        self.0
    }

    /// From 0 (A) to 7 (H).
    pub const fn column(self) -> u8 {
        self.0 % 8
    }

    /// From 0 (row 1) to 7 (row 8).
    pub const fn row(self) -> u8 {
        self.0 / 8
    }

    /// The name as players read it, such as `D3`.
    pub fn label(self) -> String {
        self.to_string().to_ascii_uppercase()
    }

    pub(super) fn name(self) -> [char; 2] {
        [char::from(b'a' + self.column()), char::from(b'1' + self.row())]
    }

    fn from_bytes(name: &[u8]) -> Result<Self, Error> {
        match *name {
            [letter, digit] => Self::from_name(letter, digit).ok_or(Error::BadSquare),
            _ => Err(Error::BadSquare),
        }
    }
}

impl FromStr for Square {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::from_bytes(name.as_bytes())
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use fmt::Write;
        self.name().into_iter().try_for_each(|character| f.write_char(character))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

serde_as_text!(Square);
