//! Who sits down to a game, and on what terms.

use reversi_rules::{ByPlayer, Game, HeadStart, HouseRules, Player};
use serde::{Deserialize, Serialize};

use crate::{GameId, People, PersonId, SavedGame, Terms, Time};

/// Stands for everyone who is not among the people, where something is kept by person.
pub const GUEST: &str = "guest";
pub const COMPUTER: &str = "computer";

/// The order decides who is the first of a pair in what is stored.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Chair {
    Person(PersonId),
    Computer,
    Guest,
}

impl Chair {
    pub fn person(&self) -> Option<&str> {
        if let Self::Person(id) = self { Some(id) } else { None }
    }

    pub fn id(&self) -> &str {
        self.person().unwrap_or(if *self == Self::Computer { COMPUTER } else { GUEST })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Seating {
    pub people: People,
    /// The house rules, with any head start.
    pub rules: HouseRules,
    pub terms: Terms,
    /// Who sits across the tablet.
    pub far: Player,
    /// In a game between two homes, the side that is played on this device.
    pub home: Option<Player>,
    pub counts: bool,
    /// Whether the coach helps, against the computer.
    pub practice: bool,
    /// The club's table that the game is for.
    pub club_table: Option<String>,
}

impl Default for Seating {
    fn default() -> Self {
        Self::of(&SavedGame::default())
    }
}

impl Seating {
    /// As the players of this game sit, for another one.
    pub fn of(saved: &SavedGame) -> Self {
        Self {
            people: saved.people.clone(),
            rules: saved.game.rules(),
            terms: saved.terms,
            far: saved.far(),
            home: saved.home(),
            counts: true,
            practice: saved.practice,
            club_table: None,
        }
    }

    pub fn chairs(&self) -> ByPlayer<Chair> {
        ByPlayer::from_fn(|player| match self.people[player].clone() {
            _ if self.terms.is_computer(player) => Chair::Computer,
            Some(id) => Chair::Person(id),
            None => Chair::Guest,
        })
    }

    /// Gives dark to whoever has `player`. Everyone keeps their chair, their device, their help and their head start.
    pub fn with_dark(mut self, player: Player) -> Self {
        if player == Player::Light {
            self.people.swap();
            self.terms.help.swap();
            self.terms.advice.swap();
            self.rules.head_start = self.rules.head_start.map(HeadStart::swapped);
            if let Some(computer) = &mut self.terms.computer {
                computer.side = computer.side.other();
            }
            (self.far, self.home) = (self.far.other(), self.home.map(Player::other));
        }
        self
    }

    /// `game`, begun now by these players.
    pub fn begin(&self, id: GameId, game: Game, now: Time) -> SavedGame {
        let mut saved = SavedGame::new(id, game, self.terms, now);
        (saved.swapped, saved.counts) = (self.far == Player::Dark, self.counts);
        saved.practice = self.practice && self.terms.computer.is_some();
        saved.club_table.clone_from(&self.club_table);
        saved.set_home(self.home.filter(|_| self.terms.computer.is_none()));
        for (player, chair) in Player::BOTH.map(|player| (player, self.chairs()[player].clone())) {
            saved.seat(player, chair.person());
        }
        saved
    }
}

impl SavedGame {
    /// Gives a side to a person or a guest. Nothing of the last sitter's stays with it.
    pub fn seat(&mut self, player: Player, person: Option<&str>) {
        if self.people[player].as_deref() != person {
            self.people[player] = person.map(String::from);
            self.terms.help[player] = Default::default();
            *self.name_mut(player) = None;
        }
    }
}
