//! Who played a game.
//!
//! A person's id follows from the name under which they were first known. So a game that has only
//! names, from the first release or from a link, finds its people without being written again.

use super::{KeptGame, fingerprint};
use reversi_rules::{ByPlayer, Player, caseless::caseless};

pub type PersonId = String;
/// `None` for a guest, the computer, or a player in an imported record.
pub type People = ByPlayer<Option<PersonId>>;

/// Stands for everyone without a name, where something is kept by person.
pub const GUEST: &str = "guest";

pub const LONGEST_NAME: usize = 60;

/// Equal for two spellings of one name.
pub fn plain_name(name: &str) -> String {
    let mut plain = String::new();
    for word in caseless(name).split(' ').filter(|word| !word.is_empty()) {
        plain.push_str(word);
        plain.push(' ');
    }
    plain
}

pub fn id_for(name: &str) -> PersonId {
    fingerprint(&plain_name(name)).to_string()
}

impl KeptGame {
    /// Whether it came from another program's record. The first release marked those only by not
    /// counting them, as it did second tries, which have been played on and state no facts.
    pub fn is_imported(&self) -> bool {
        let info = &self.game.info;
        let states_facts = info.date.is_some() || info.event.is_some() || info.result.is_some();
        !self.counts
            && !self.begun_here
            && self.post.is_none()
            && (states_facts || self.started == self.updated)
    }

    pub fn name(&self, player: Player) -> Option<&str> {
        let info = &self.game.info;
        if player == Player::Dark { &info.dark } else { &info.light }.as_deref()
    }

    pub fn person(&self, player: Player) -> Option<PersonId> {
        let goes_by_name = !self.begun_here && !self.is_imported() && !self.terms.is_computer(player);
        self.seated[player].clone().or_else(|| self.name(player).filter(|_| goes_by_name).map(id_for))
    }

    pub fn people(&self) -> People {
        ByPlayer::from_fn(|player| self.person(player))
    }

    /// Gives a side to a person or, with no id and no name, to a guest.
    pub fn seat(&mut self, player: Player, id: Option<PersonId>, name: &str) {
        let mut names = self.names();
        names[player] = name.into();
        self.set_names(&names);
        self.seated[player] = id;
    }
}
