//! Renaming, merging and forgetting. Each reaches the person's games, and reads no others.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Archive, BadName, Merge, Person, Roster, key, pairs};
use crate::shelf::backup::is_entry;
use reversi_rules::{
    Player,
    json::{self, to_text},
};
use reversi_saved::{ALL, GameId, Help, KEY_PREFIX, SavedGame, players::PersonId, tags};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "PersonChange"))]
pub enum Change {
    Name(String),
    Picture(Option<String>),
    Color(u8),
    Help(Help),
    Hidden(bool),
    MergeInto(PersonId),
    /// Undoes a merge.
    Separate,
    Forget,
}

/// A collection keeps something for a person under `reversi:<collection>:<person>/…`.
fn owner_of(key: &str) -> Option<(&str, &str, &str)> {
    let (collection, rest) = key.strip_prefix(KEY_PREFIX).filter(|_| is_entry(key))?.split_once(':')?;
    let (owner, rest) = rest.split_once('/')?;
    Some((collection, owner, rest))
}

fn key_for(key: &str, owner: &str) -> Option<String> {
    owner_of(key).map(|(collection, _, rest)| format!("{KEY_PREFIX}{collection}:{owner}/{rest}"))
}

impl Archive<'_> {
    pub fn change_person(self, id: &str, change: &Change) -> Result<(), BadName> {
        let mut roster = Roster::of(self);
        let Some(mut person) = roster.get(id).cloned() else { return Ok(()) };
        match change {
            Change::Name(name) => {
                person.name = roster.check(name, Some(id))?;
                person.sign = roster.free_sign(&person.name, id);
                self.pass_seats(id, Some(&person));
            }
            Change::Picture(picture) => person.picture.clone_from(picture),
            Change::Color(color) => person.color = *color,
            Change::Help(help) => person.help = *help,
            Change::Hidden(hidden) => person.hidden = *hidden,
            Change::MergeInto(other) => roster.merge(&mut person, other),
            Change::Separate => self.separate(&mut person),
            Change::Forget => {
                self.forget(&roster, id);
                return Ok(());
            }
        }
        roster.put(person);
        if matches!(change, Change::MergeInto(_) | Change::Separate) {
            roster.refile_club_tables(&[]);
        }
        Ok(())
    }

    /// Gives each seat of one person to another, or to a guest, and says which they were.
    fn pass_seats(self, from: &str, to: Option<&Person>) -> Vec<(GameId, Player)> {
        let mut seats = Vec::new();
        for mut kept in self.0.games(&tags::person(from), ALL) {
            for player in Player::BOTH {
                if kept.person(player).as_deref() == Some(from) {
                    kept.seat(player, to.map(|to| to.id.clone()), to.map_or("", |to| &to.name));
                    seats.push((kept.id, player));
                }
            }
            // Their wins against the computer are not the next guest's.
            if to.is_none() && kept.terms.computer.is_some() {
                (kept.counts, kept.begun_here) = (false, true);
            }
            self.0.put_game(&kept);
        }
        seats
    }

    fn entries_of(self, id: &str) -> Vec<String> {
        let mut keys = self.0.find(KEY_PREFIX, ALL);
        keys.retain(|key| owner_of(key).is_some_and(|(_, owner, _)| owner == id));
        keys
    }

    /// False, with nothing done, if the new owner has such an entry already.
    fn pass_entry(self, key: &str, to: &str) -> bool {
        let Some((new_key, text)) = key_for(key, to).zip(self.0.get(key)) else { return false };
        if self.0.get(&new_key).is_some() {
            return false;
        }
        let owned = json::parse::<Map<String, Value>>(&text).and_then(|mut value| {
            *value.get_mut("person")? = to.into();
            Some(to_text(&value))
        });
        self.0.put(&new_key, &owned.unwrap_or(text), vec![new_key.clone()]);
        self.0.remove(key);
        true
    }

    fn separate(self, person: &mut Person) {
        let Some(Merge { into, seats, entries }) = person.merged.take() else { return };
        for (game, player) in seats {
            let kept = self.0.game_under(&SavedGame::key(game));
            if let Some(mut kept) = kept.filter(|kept| kept.person(player).as_ref() == Some(&into)) {
                kept.seat(player, Some(person.id.clone()), &person.name);
                self.0.put_game(&kept);
            }
        }
        for key in entries.iter().filter_map(|key| key_for(key, &into)) {
            self.pass_entry(&key, &person.id);
        }
    }

    /// Their games stay, without their name. All else goes, also under the names that were merged into theirs.
    fn forget(self, roster: &Roster, id: &str) {
        let mut ids: Vec<_> = roster.all().map(|person| person.id.clone()).collect();
        ids.retain(|each| roster.present(each).is_some_and(|now| now.id == id));
        for id in &ids {
            self.pass_seats(id, None);
            for key in self.entries_of(id).into_iter().chain(pairs::pacts_with(self, id)) {
                self.0.remove(&key);
            }
            self.0.remove(&key(id));
        }
        roster.refile_club_tables(&ids);
    }
}

impl Roster<'_> {
    /// The caller stores `person`.
    pub(super) fn merge(&mut self, person: &mut Person, other: &str) {
        let Some(mut other) = self.present(other).filter(|other| other.id != person.id).cloned() else {
            return;
        };
        let seats = self.archive.pass_seats(&person.id, Some(&other));
        let mut entries = self.archive.entries_of(&person.id);
        entries.retain(|key| self.archive.pass_entry(key, &other.id));
        person.merged = Some(Merge { into: other.id.clone(), seats, entries });
        other.seated = other.seated.max(person.seated);
        self.put(other);
    }
}
