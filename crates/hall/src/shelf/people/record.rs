//! What a person's games add up to.

use std::cmp::Reverse;

use serde::Serialize;

use super::{Archive, Person, Roster};
use reversi_rules::{Level, Player};
use reversi_saved::{ALL, players::PersonId, tags};

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct PersonPage {
    person: Person,
    /// Those who were merged into this person.
    aliases: Vec<Person>,
    games: usize,
    /// Whom they have played most comes first.
    record: Vec<Rivalry>,
    levels_beaten: Vec<Level>,
}

/// Against a person, a level of the computer or, with neither, all guests.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Rivalry {
    person: Option<PersonId>,
    name: Option<String>,
    level: Option<Level>,
    wins: u32,
    losses: u32,
    draws: u32,
}

/// Adds a game to the record against `rival`, who is added too if they are new.
fn note(record: &mut Vec<Rivalry>, rival: Rivalry, own: Player, winner: Option<Player>) {
    let place = record.iter().position(|known| known.person == rival.person && known.level == rival.level);
    let place = place.unwrap_or_else(|| {
        record.push(rival);
        record.len() - 1
    });
    let rival = &mut record[place];
    *match winner {
        None => &mut rival.draws,
        Some(winner) if winner == own => &mut rival.wins,
        Some(_) => &mut rival.losses,
    } += 1;
}

impl Archive<'_> {
    pub fn person_page(self, id: &str) -> Option<PersonPage> {
        let roster = Roster::of(self);
        let games = self.0.games(&tags::games_of(id), ALL);
        let mut record: Vec<Rivalry> = Vec::new();
        for kept in &games {
            let own =
                if kept.person(Player::Dark).as_deref() == Some(id) { Player::Dark } else { Player::Light };
            let person = kept.person(own.other());
            let Some(winner) = tags::counted_winner(kept).filter(|_| person.as_deref() != Some(id)) else {
                continue;
            };
            let level = kept.terms.computer.and_then(|computer| Level::from_code(computer.level));
            let name = person.as_ref().and(kept.name(own.other())).map(String::from);
            note(&mut record, Rivalry { person, name, level, ..Rivalry::default() }, own, winner);
        }
        for table in self.0.club_tables(&tags::paper_results(id)) {
            let Some((pair, winner)) = table.pair().zip(table.counted_winner()) else { continue };
            let own = if pair.dark == id { Player::Dark } else { Player::Light };
            let other = roster.get(pair[own.other()]);
            let (person, name) = other.map(|other| (other.id.clone(), other.name.clone())).unzip();
            note(&mut record, Rivalry { person, name, ..Rivalry::default() }, own, winner);
        }
        record.sort_by_key(|rival| Reverse(rival.wins + rival.losses + rival.draws));
        let is_alias = |other: &&Person| other.merged.as_ref().is_some_and(|merge| merge.into == id);
        Some(PersonPage {
            levels_beaten: self.levels_beaten(id),
            aliases: roster.all().filter(is_alias).cloned().collect(),
            person: roster.get(id).filter(|person| person.merged.is_none())?.clone(),
            games: games.len(),
            record,
        })
    }

    /// `id` may also be "guest".
    pub fn levels_beaten(self, id: &str) -> Vec<Level> {
        let is_beaten = |level: &Level| !self.0.find(&tags::beaten(id, level.code()), 1).is_empty();
        Level::ALL.iter().copied().filter(is_beaten).collect()
    }
}
