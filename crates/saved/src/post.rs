//! What a device knows about a game that travels by link.

use serde::{Deserialize, Serialize};

use super::{KeptGame, SavedGame};
use reversi_rules::{Game, Outcome, Player};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Post {
    /// In a game between two homes, the side that is played on this device.
    pub home: Option<Player>,
    /// Rises whenever a link undoes what an earlier one said, so that it is not taken for an old link.
    /// A takeback or a resumed game makes it even, and the refusal of a takeback makes it odd.
    pub revision: u16,
    /// The [`state_of`] the game in the last link, in or out.
    pub shared: String,
    /// Whether the other home has that link.
    pub delivered: bool,
    /// Whether the game began on another device.
    pub received: bool,
}

/// Text that only grows while a game goes forward.
pub fn state_of(game: &Game) -> String {
    let ending = game.outcome().filter(|_| game.is_stopped());
    game.transcript()
        + ending.map_or("", |outcome| if outcome == Outcome::Unfinished { "." } else { outcome.name() })
}

impl KeptGame {
    pub fn home(&self) -> Option<Player> {
        self.post.as_ref()?.home
    }

    pub fn revision(&self) -> u16 {
        self.post.as_ref().map_or(0, |post| post.revision)
    }

    /// Whether the computer or the other home plays this side.
    pub fn is_away(&self, player: Player) -> bool {
        self.terms.is_computer(player) || self.home() == Some(player.other())
    }

    /// Whether nothing more can happen here until the other home has been sent a link.
    pub fn needs_sending(&self) -> bool {
        self.post.as_ref().is_some_and(|post| {
            post.home.is_some()
                && self.game.turn() != post.home
                && !(post.delivered && post.shared == state_of(&self.game))
        })
    }

    /// Whether a game between two homes waits for this one.
    pub fn waits_here(&self) -> bool {
        self.needs_sending() || self.home().is_some() && self.game.turn() == self.home()
    }

    /// Notes that the game, as it stands, goes into a link.
    pub fn share(&mut self) {
        let state = state_of(&self.game);
        let post = self.post.get_or_insert_default();
        if !state.starts_with(&post.shared) {
            post.revision = (post.revision | 1).saturating_add(1);
        }
        post.delivered &= post.shared == state;
        post.shared = state;
    }

    /// As a game that has just come in a link.
    pub fn received(saved: SavedGame, home: Option<Player>, revision: u16) -> Self {
        // On the other's turn it has come from this home's other tab, and its move may never have been sent.
        let delivered = home.is_none_or(|home| saved.game.turn() != Some(home.other()));
        let post = Post { home, revision, shared: state_of(&saved.game), delivered, received: true };
        let mut kept = Self::from(saved);
        kept.post = Some(post);
        kept
    }

    /// Takes in the moves of a link, and all that it says of their journey.
    pub fn follow_link(&mut self, link: &Self) {
        self.adopt_moves(&link.game);
        self.updated = link.updated;
        let post = self.post.get_or_insert_default();
        (post.revision, post.shared, post.delivered) = (link.revision(), state_of(&link.game), true);
    }
}
