//! What a device knows about a game that travels. `homes.rs` decides which of two states stands.

use reversi_rules::Player;
use serde::{Deserialize, Serialize};

use crate::{SavedGame, homes::Line};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Journey {
    /// In a game between two homes, the side that is played on this device.
    pub home: Option<Player>,
    /// Tells a newer link from an older one. It is odd in the refusal of a takeback.
    pub revision: u16,
    /// The game as it was in the last link, in or out.
    pub shared: Line,
    /// What earlier links held and was then taken back here. The other home may yet answer one of them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub withdrawn: Vec<Line>,
    /// Whether the last link is on its way to the other home.
    pub delivered: bool,
    /// Whether the game began on another device.
    pub received: bool,
}

/// Where a game between two homes is played live.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Room {
    /// The address of a server that speaks ntfy's calls.
    pub relay: String,
    /// Letters and digits that only the two devices know. The room's name follows from them.
    pub key: String,
}

impl Room {
    pub const KEY_LENGTH: usize = 32;
}

impl SavedGame {
    pub fn home(&self) -> Option<Player> {
        self.journey.as_ref()?.home
    }

    pub fn set_home(&mut self, home: Option<Player>) {
        if home != self.home() {
            self.journey.get_or_insert_default().home = home;
        }
    }

    pub fn revision(&self) -> u16 {
        self.journey.as_ref().map_or(0, |journey| journey.revision)
    }

    /// Whether the computer or the other home plays this side.
    pub fn is_away(&self, player: Player) -> bool {
        self.terms.is_computer(player) || self.home() == Some(player.other())
    }

    /// Tells the two homes apart. Unlike their colors, it stays the same in a rematch.
    pub fn is_far_home(&self) -> Option<bool> {
        self.home().map(|home| home == self.far())
    }

    /// Whether nothing more can happen here until the other home has been sent a link.
    pub fn needs_sending(&self) -> bool {
        self.journey.as_ref().is_some_and(|journey| {
            journey.home.is_some()
                && self.game.turn() != journey.home
                && !(journey.delivered && journey.shared == Line::of(&self.game))
        })
    }

    /// Whether a game between two homes waits for this one.
    pub fn waits_here(&self) -> bool {
        self.needs_sending() || self.home().is_some() && self.game.turn() == self.home()
    }

    /// Notes that the game has just come in a link.
    pub(crate) fn arrive(&mut self, home: Option<Player>, revision: u16) {
        // On the other's turn it has come from this home's other tab, and its move may never have been sent.
        let delivered = home.is_none_or(|home| self.game.turn() != Some(home.other()));
        let shared = Line::of(&self.game);
        self.journey =
            Some(Journey { home, revision, shared, withdrawn: Vec::new(), delivered, received: true });
    }

    /// Takes in the moves of a link, and all that it says of their journey.
    pub fn follow_link(&mut self, link: &Self) {
        (self.game, self.updated) = (link.game.clone(), link.updated);
        let journey = self.journey.get_or_insert_default();
        (journey.revision, journey.shared, journey.delivered) = (link.revision(), Line::of(&link.game), true);
        journey.withdrawn.clear();
    }
}
