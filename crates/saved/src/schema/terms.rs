use reversi_rules::{ByPlayer, Level, Player, words_for};
use serde::{Deserialize, Serialize};

use crate::Time;

/// When a move may be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takebacks {
    Free,
    /// If the other player agrees.
    Ask,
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

impl Default for Help {
    fn default() -> Self {
        Self { marks: true, preview: false, flip_myself: false }
    }
}

/// A change to one kind of help, which leaves the others alone.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum HelpSwitch {
    Marks(bool),
    Preview(bool),
    FlipMyself(bool),
}

impl Help {
    pub fn with(self, switch: HelpSwitch) -> Self {
        match switch {
            HelpSwitch::Marks(marks) => Self { marks, ..self },
            HelpSwitch::Preview(preview) => Self { preview, ..self },
            HelpSwitch::FlipMyself(flip_myself) => Self { flip_myself, ..self },
        }
    }
}

/// The computer's seat at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Computer {
    pub side: Player,
    pub level: Level,
}

/// What one game is played under, besides the house rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Terms {
    pub takebacks: Takebacks,
    /// When the table offers to stop. It is cleared once the players have answered.
    pub stop_at: Option<Time>,
    /// As stored, this counts only for a guest: a person's help is their own.
    pub help: ByPlayer<Help>,
    /// Who may ask the coach.
    pub advice: ByPlayer<bool>,
    pub computer: Option<Computer>,
    /// A player may give the game up.
    pub resigning: bool,
    /// The game starts from an even opening that is drawn by lot.
    pub even_opening: bool,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            takebacks: Takebacks::Free,
            stop_at: None,
            help: ByPlayer::default(),
            advice: ByPlayer::from_fn(|_| true),
            computer: None,
            resigning: false,
            even_opening: false,
        }
    }
}

impl Terms {
    pub fn is_computer(&self, player: Player) -> bool {
        self.computer.is_some_and(|computer| computer.side == player)
    }

    /// Drops a stop time that has passed, so that it does not interrupt a later sitting.
    pub fn forget_past_stop(&mut self, now: Time) {
        self.stop_at = self.stop_at.filter(|&time| time > now);
    }
}
