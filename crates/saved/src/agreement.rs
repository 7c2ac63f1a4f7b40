use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Time;
use reversi_rules::{ByPlayer, HeadStart, HouseRules, Player, words_for};

/// When a move may be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takebacks {
    /// At any time.
    Free,
    /// If the other player agrees.
    Ask,
    /// Never.
    None,
}
words_for!(Takebacks, BadRules { Free => "free", Ask => "ask", None => "none" });

/// The help that one player wants. Unlike the rest of the agreement, it can change in mid-game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Help {
    /// Mark the legal moves.
    pub marks: bool,
    /// A first tap shows the enclosed lines, and a second one plays.
    pub preview: bool,
    /// The player turns the discs over by hand.
    pub flip_myself: bool,
}

/// The computer's seat at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Computer {
    /// The side that it plays.
    pub side: Player,
    /// One of [`LEVELS`](Self::LEVELS).
    pub level: u8,
}

impl Computer {
    /// From the gentlest to full strength.
    pub const LEVELS: RangeInclusive<u8> = 1..=8;
}

/// What the players agree on besides their names and the house rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Terms {
    /// When a move may be taken back.
    pub takebacks: Takebacks,
    /// When the table offers to stop. It is cleared once the players have answered.
    pub stop_at: Option<Time>,
    /// Each player's help.
    pub help: ByPlayer<Help>,
    /// Who may ask the coach.
    pub advice: ByPlayer<bool>,
    /// The computer, if it takes a side.
    pub computer: Option<Computer>,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            takebacks: Takebacks::Free,
            stop_at: None,
            help: ByPlayer::from_fn(|_| Help { marks: true, preview: false, flip_myself: false }),
            advice: ByPlayer::from_fn(|_| true),
            computer: None,
        }
    }
}

impl Terms {
    /// Whether the computer plays this side.
    pub fn is_computer(&self, player: Player) -> bool {
        self.computer.is_some_and(|computer| computer.side == player)
    }

    /// Drops a stop time that has passed, so that it does not interrupt a later sitting.
    pub fn forget_past_stop(&mut self, now: Time) {
        self.stop_at = self.stop_at.filter(|&time| time > now);
    }
}

/// What keen players add to their agreement. [`Terms`] is released, and cannot gain a field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct MatchTerms {
    /// A player may give the game up.
    pub resigning: bool,
    /// Each game starts from an even opening that is drawn by lot.
    pub even_opening: bool,
}

impl MatchTerms {
    pub fn unless_usual(self) -> Option<Self> {
        (self.resigning || self.even_opening).then_some(self)
    }
}

/// Everything that is settled before a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Agreement {
    /// Empty where a player gave no name.
    pub names: ByPlayer<String>,
    /// The house rules, with any head start.
    pub rules: HouseRules,
    /// The rest.
    pub terms: Terms,
}

impl Agreement {
    /// Swaps colors. Each person keeps their name, help, advice and head start.
    pub fn swap_colors(&mut self) {
        self.names.swap();
        self.terms.help.swap();
        self.terms.advice.swap();
        self.rules.head_start = self.rules.head_start.map(HeadStart::swapped);
        if let Some(computer) = &mut self.terms.computer {
            computer.side = computer.side.other();
        }
    }
}
