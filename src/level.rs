//! The computer's levels. This is the one list of them, for the table, the links and the engine.

use std::{fmt, str::FromStr};

use crate::rules::{Error, serde_as_text};

/// The computer's strength, from 1 to 8, with four steps between 7 and 8. As text it is `3` or `7.2`.
///
/// ```
/// # #[cfg(feature = "engine")] {
/// use neighborhood_reversi::engine::Level;
///
/// let level: Level = "7.8".parse().unwrap();
/// assert_eq!(level.stronger(), Level::new(8));
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level {
    tenths: u8,
}

const fn tenths(tenths: u8) -> Level {
    Level { tenths }
}

// Each of the wasm modules uses only some of these.
#[allow(dead_code)]
impl Level {
    /// Full strength.
    pub const STRONGEST: Self = tenths(80);

    /// Every level, from the gentlest up.
    pub const ALL: &[Self] = &[
        tenths(10),
        tenths(20),
        tenths(30),
        tenths(40),
        tenths(50),
        tenths(60),
        tenths(70),
        tenths(72),
        tenths(74),
        tenths(76),
        tenths(78),
        Self::STRONGEST,
    ];

    /// The level with this whole number, if it is from 1 to 8.
    pub const fn new(number: u8) -> Option<Self> {
        if 1 <= number && number <= 8 { Some(tenths(10 * number)) } else { None }
    }

    /// The next level up.
    pub fn stronger(self) -> Option<Self> {
        Self::ALL.get(self.place() + 1).copied()
    }

    /// The next level down.
    pub fn gentler(self) -> Option<Self> {
        Self::ALL.get(self.place().checked_sub(1)?).copied()
    }

    /// Its index in [`ALL`](Self::ALL).
    pub(crate) fn place(self) -> usize {
        Self::ALL.iter().take_while(|&&level| level < self).count()
    }

    /// The level in one byte, as `store::Computer` holds it: 7 for level 7, and 72 for level 7.2.
    pub(crate) const fn code(self) -> u8 {
        if self.tenths.is_multiple_of(10) { self.tenths / 10 } else { self.tenths }
    }

    pub(crate) fn from_code(code: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.code() == code)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.tenths / 10, self.tenths % 10) {
            (whole, 0) => write!(f, "{whole}"),
            (whole, tenth) => write!(f, "{whole}.{tenth}"),
        }
    }
}

/// Reads `3`, `7.2`, or `7,2` as much of the world writes it.
impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (whole, tenth) = match *text.as_bytes() {
            [.., b'.' | b',', tenth @ b'0'..=b'9'] => (text.get(..text.len() - 2), tenth - b'0'),
            _ => (Some(text), 0),
        };
        let whole = whole.and_then(|whole| Self::new(whole.parse().ok()?));
        let level = whole.map(|whole| tenths(whole.tenths + tenth)).filter(|level| Self::ALL.contains(level));
        level.ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(Self::to_string).collect();
            Error::BadFormat(format!("Levels run from 1 to 8: {}.", names.join(", ")))
        })
    }
}

serde_as_text!(Level);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_survives_its_text_and_its_code() {
        for &level in Level::ALL {
            assert_eq!(level.to_string().parse(), Ok(level));
            assert_eq!(Level::from_code(level.code()), Some(level));
        }
        let codes: Vec<_> = Level::ALL.iter().map(|level| level.code()).collect();
        assert_eq!(codes, [1, 2, 3, 4, 5, 6, 7, 72, 74, 76, 78, 8]);
    }

    #[test]
    fn only_listed_levels_are_read() {
        for (text, code) in [("7,4", 74), ("3.0", 3), ("03", 3)] {
            assert_eq!(text.parse().map(Level::code), Ok(code));
        }
        for text in ["", "0", "9", "72", "7.1", "6.2", "8.2", "7.25", ".2", "7.", "-1", "é.2"] {
            assert!(text.parse::<Level>().is_err(), "{text}");
        }
    }
}
