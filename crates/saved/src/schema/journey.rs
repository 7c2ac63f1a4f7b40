//! What a device knows about a game that travels by link.

use reversi_rules::{Game, Outcome, Player};
use serde::{Deserialize, Serialize};

use crate::SavedGame;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Journey {
    /// In a game between two homes, the side that is played on this device.
    pub home: Option<Player>,
    /// Rises whenever a link undoes what an earlier one said, so that it is not taken for an old link.
    /// A takeback or a resumed game makes it even, and the refusal of a takeback makes it odd.
    pub revision: u16,
    /// The state of the game in the last link, in or out.
    pub shared: String,
    /// Whether the other home has that link.
    pub delivered: bool,
    /// Whether the game began on another device.
    pub received: bool,
}

/// Text that only grows while a game goes forward.
fn state_of(game: &Game) -> String {
    let ending = game.outcome().filter(|_| game.is_stopped());
    game.transcript()
        + ending.map_or("", |outcome| if outcome == Outcome::Unfinished { "." } else { outcome.name() })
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

    /// Whether nothing more can happen here until the other home has been sent a link.
    pub fn needs_sending(&self) -> bool {
        self.journey.as_ref().is_some_and(|journey| {
            journey.home.is_some()
                && self.game.turn() != journey.home
                && !(journey.delivered && journey.shared == state_of(&self.game))
        })
    }

    /// Whether a game between two homes waits for this one.
    pub fn waits_here(&self) -> bool {
        self.needs_sending() || self.home().is_some() && self.game.turn() == self.home()
    }

    /// Notes that the game, as it stands, goes into a link.
    pub fn share(&mut self) {
        let state = state_of(&self.game);
        let journey = self.journey.get_or_insert_default();
        if !state.starts_with(&journey.shared) {
            journey.revision = (journey.revision | 1).saturating_add(1);
        }
        journey.delivered &= journey.shared == state;
        journey.shared = state;
    }

    /// Notes that the game has just come in a link.
    pub(crate) fn arrive(&mut self, home: Option<Player>, revision: u16) {
        // On the other's turn it has come from this home's other tab, and its move may never have been sent.
        let delivered = home.is_none_or(|home| self.game.turn() != Some(home.other()));
        self.journey =
            Some(Journey { home, revision, shared: state_of(&self.game), delivered, received: true });
    }

    /// Takes in the moves of a link, and all that it says of their journey.
    pub fn follow_link(&mut self, link: &Self) {
        (self.game, self.updated) = (link.game.clone(), link.updated);
        let journey = self.journey.get_or_insert_default();
        (journey.revision, journey.shared, journey.delivered) = (link.revision(), state_of(&link.game), true);
    }
}
