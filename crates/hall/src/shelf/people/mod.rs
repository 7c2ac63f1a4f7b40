//! The people who play on this device. [docs/people.md](../../../docs/people.md) says what is kept.

mod arrivals;
mod changes;
mod club_tables;
mod pairs;
mod record;
#[cfg(test)]
mod tests;

pub use {
    changes::Change,
    pairs::{Chair, Proposal},
    record::PersonPage,
};

use serde::{Deserialize, Serialize};

use super::archive::Archive;
use reversi_rules::Player;
use reversi_saved::{
    ALL, GameId, Help, Terms, Time, Version,
    players::{LONGEST_NAME, PersonId, id_for, plain_name},
};

const PREFIX: &str = "reversi:people:";
/// As many as `www/shell/controls/mark.js` has.
const COLORS: usize = 8;

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Person {
    #[cfg_attr(feature = "types", ts(type = "1"))]
    version: Version,
    id: PersonId,
    name: String,
    /// A letter or two that nobody else on this device had when it was given.
    sign: String,
    /// Shown in place of the sign. The page knows the pictures by name.
    picture: Option<String>,
    color: u8,
    help: Help,
    hidden: bool,
    /// When they last sat down.
    seated: Time,
    merged: Option<Merge>,
}

/// That a person turned out to be another, with what it takes to undo that.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Merge {
    into: PersonId,
    seats: Vec<(GameId, Player)>,
    /// The former keys of what was kept for them.
    entries: Vec<String>,
}

/// Why a name cannot be given.
#[derive(Serialize)]
#[serde(tag = "kind", content = "person", rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum BadName {
    Empty,
    TooLong,
    Taken(Box<Person>),
}

fn key(id: &str) -> String {
    format!("{PREFIX}{id}")
}

/// Everyone who is stored, with the changes made since.
struct Roster<'a> {
    archive: Archive<'a>,
    /// Each with their plain name.
    people: Vec<(String, Person)>,
}

impl<'a> Roster<'a> {
    fn of(archive: Archive<'a>) -> Self {
        let stored = archive.0.find(PREFIX, ALL).into_iter().filter_map(|key| archive.0.read::<Person>(&key));
        Self { archive, people: stored.map(|person| (plain_name(&person.name), person)).collect() }
    }

    fn all(&self) -> impl Iterator<Item = &Person> {
        self.people.iter().map(|(_, person)| person)
    }

    fn get(&self, id: &str) -> Option<&Person> {
        self.all().find(|person| person.id == id)
    }

    /// Who this id stands for now. Two backups can merge two people into each other, which ends nowhere.
    fn present(&self, id: &str) -> Option<&Person> {
        let mut chain = std::iter::successors(self.get(id), |person| self.get(&person.merged.as_ref()?.into));
        chain.by_ref().take(self.people.len()).find(|person| person.merged.is_none())
    }

    fn named(&self, name: &str) -> Option<&Person> {
        let wanted = plain_name(name);
        let mut namesakes =
            self.people.iter().filter(|(plain, _)| *plain == wanted).map(|(_, person)| person);
        namesakes.find(|person| person.merged.is_none())
    }

    /// The name as it is kept, if the person with this id may have it.
    fn check(&self, name: &str, id: Option<&str>) -> Result<String, BadName> {
        let name = name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
        let name = name.collect::<Vec<_>>().join(" ");
        match self.named(&name) {
            _ if name.is_empty() => Err(BadName::Empty),
            _ if name.chars().count() > LONGEST_NAME => Err(BadName::TooLong),
            Some(other) if Some(other.id.as_str()) != id => Err(BadName::Taken(other.clone().into())),
            _ => Ok(name),
        }
    }

    /// The initial, or else the initial and one more letter or a number.
    fn free_sign(&self, name: &str, id: &str) -> String {
        let mut letters = name.chars().filter(|letter| letter.is_alphanumeric());
        let first: String =
            letters.next().or(name.chars().next()).into_iter().flat_map(char::to_uppercase).collect();
        let initials = name.split(' ').skip(1).filter_map(|word| word.chars().next());
        let seconds =
            initials.chain(letters).map(String::from).chain((2..).map(|number: u32| number.to_string()));
        let mut signs =
            std::iter::once(String::new()).chain(seconds).map(|second| format!("{first}{second}"));
        signs.find(|sign| self.all().all(|other| other.id == id || other.sign != *sign)).unwrap_or(first)
    }

    fn add_named(&mut self, name: &str, seated: Time) -> Result<Person, BadName> {
        let name = self.check(name, None)?;
        let mut id = id_for(&name);
        // Someone else began under this name.
        while self.archive.0.get(&key(&id)).is_some() {
            id.push('+');
        }
        Ok(self.add(id, &name, Terms::default().help.dark, seated))
    }

    fn add(&mut self, id: PersonId, name: &str, help: Help, seated: Time) -> Person {
        let (sign, color) = (self.free_sign(name, &id), (self.people.len() % COLORS) as u8);
        let (name, picture, merged) = (name.to_owned(), None, None);
        let person =
            Person { version: Version, id, name, sign, picture, color, help, hidden: false, seated, merged };
        self.put(person.clone());
        person
    }

    fn put(&mut self, person: Person) {
        self.archive.put_person(&person);
        self.people.retain(|(_, other)| other.id != person.id);
        self.people.push((plain_name(&person.name), person));
    }
}

impl Archive<'_> {
    fn person(self, id: &str) -> Option<Person> {
        self.0.read(&key(id))
    }

    fn put_person(self, person: &Person) {
        self.0.write(&key(&person.id), person);
    }

    pub fn add_person(self, name: &str, now: Time) -> Result<Person, BadName> {
        Roster::of(self).add_named(name, now)
    }

    /// The people of these names, added where they are new. Nobody counts as having sat down.
    pub fn add_people(self, names: &[String]) -> Vec<PersonId> {
        let mut roster = Roster::of(self);
        let id_of = |name: &String| match roster.add_named(name, 0) {
            Ok(person) => Some(person.id),
            Err(BadName::Taken(person)) => Some(person.id),
            Err(_) => None,
        };
        names.iter().filter_map(id_of).collect()
    }
}
