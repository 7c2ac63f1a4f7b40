use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::words_for;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The solid discs; Black in other programs.
    Dark,
    /// The open discs; White in other programs.
    Light,
}

words_for!(Player, BadRules { Dark => "dark", Light => "light" });

impl Player {
    /// Dark, then light.
    pub const BOTH: [Self; 2] = [Self::Dark, Self::Light];

    /// The opponent.
    pub const fn other(self) -> Self {
        match self {
            Self::Dark => Self::Light,
            Self::Light => Self::Dark,
        }
    }

    /// The player's letter in a board string: `X` or `O`.
    pub const fn letter(self) -> char {
        match self {
            Self::Dark => 'X',
            Self::Light => 'O',
        }
    }

    /// The player whose letter this is, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::BOTH.into_iter().find(|player| player.letter() == letter.to_ascii_uppercase())
    }
}

/// One value for each player, indexed by [`Player`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ByPlayer<T> {
    /// Dark's value.
    pub dark: T,
    /// Light's value.
    pub light: T,
}

impl<T> ByPlayer<T> {
    /// Asks `value` for each player's value.
    pub fn from_fn(mut value: impl FnMut(Player) -> T) -> Self {
        Self { dark: value(Player::Dark), light: value(Player::Light) }
    }

    /// Gives each player the other's value.
    pub fn swap(&mut self) {
        std::mem::swap(&mut self.dark, &mut self.light);
    }
}

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, player: Player) -> &T {
        match player {
            Player::Dark => &self.dark,
            Player::Light => &self.light,
        }
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    #[inline(always)]
    fn index_mut(&mut self, player: Player) -> &mut T {
        match player {
            Player::Dark => &mut self.dark,
            Player::Light => &mut self.light,
        }
    }
}
