//! Who sits down to a game, and on what terms.

use serde::{Deserialize, Serialize};

use super::{Agreement, GameId, KeptGame, MatchTerms, People, Post, SavedGame, Time};
use reversi_rules::{Game, Level, Player};

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Seating {
    pub agreement: Agreement,
    #[serde(default)]
    pub match_terms: MatchTerms,
    pub people: People,
    /// Who sits across the tablet.
    pub far: Player,
    /// In a game between two homes, the side that is played on this device.
    pub home: Option<Player>,
    pub counts: bool,
    /// Whether the coach helps, against the computer.
    pub practice: bool,
}

impl From<Agreement> for Seating {
    fn from(agreement: Agreement) -> Self {
        Self {
            agreement,
            match_terms: MatchTerms::default(),
            people: People::default(),
            far: Player::Light,
            home: None,
            counts: true,
            practice: false,
        }
    }
}

impl Seating {
    /// As the players of this game sit.
    pub fn of(kept: &KeptGame) -> Self {
        Self {
            agreement: kept.agreement(),
            match_terms: kept.match_terms,
            people: kept.people(),
            far: kept.far(),
            home: kept.home(),
            counts: true,
            practice: kept.practice,
        }
    }

    /// Everyone keeps their chair, their device, their help and their head start.
    pub fn swap_colors(&mut self) {
        self.agreement.swap_colors();
        self.people.swap();
        (self.far, self.home) = (self.far.other(), self.home.map(Player::other));
    }

    /// `game`, begun now by these players.
    pub fn begin(&self, id: GameId, game: Game, now: Time) -> KeptGame {
        let mut terms = self.agreement.terms;
        terms.computer = terms.computer.filter(|computer| Level::from_code(computer.level).is_some());
        let mut kept = KeptGame::from(SavedGame::new(id, game, terms, now));
        (kept.swapped, kept.counts, kept.begun_here) = (self.far == Player::Dark, self.counts, !self.counts);
        kept.practice = self.practice && terms.computer.is_some();
        kept.match_terms = self.match_terms;
        self.take_seats(&mut kept);
        kept
    }

    /// What may still change once a game has begun: who plays, where, and with what help.
    pub fn take_seats(&self, kept: &mut KeptGame) {
        kept.terms.help = self.agreement.terms.help;
        for player in Player::BOTH {
            let is_person = !kept.terms.is_computer(player);
            kept.seat(
                player,
                self.people[player].clone().filter(|_| is_person),
                &self.agreement.names[player],
            );
        }
        let home = self.home.filter(|_| kept.terms.computer.is_none());
        if home != kept.home() {
            kept.post = Some(Post { home, ..kept.post.take().unwrap_or_default() });
        }
    }
}

impl KeptGame {
    /// Who sits across the tablet.
    pub fn far(&self) -> Player {
        if self.swapped { Player::Dark } else { Player::Light }
    }
}
