//! Everyone whom a device knows, and who each id stands for today.

use reversi_rules::caseless::{caseless, is_alphanumeric, upper_case};
use serde::Serialize;

use crate::{Clock, Kept, Person};

pub const LONGEST_NAME: usize = 60;
/// As many as the page's marks have.
const COLORS: usize = 8;

/// Why a name cannot be given.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", content = "person", rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum BadName {
    Empty,
    TooLong,
    Taken(Box<Person>),
}

/// Equal for two spellings of one name: case, Unicode form, spacing and invisible marks make no difference.
pub fn plain_name(name: &str) -> String {
    let is_invisible = |c| matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}');
    tidy(&caseless(name).chars().filter(|&c| !is_invisible(c)).collect::<String>())
}

fn tidy(name: &str) -> String {
    let words = name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

impl Person {
    pub fn has_name(&self, name: &str) -> bool {
        !name.is_empty() && plain_name(&self.name) == plain_name(name)
    }
}

#[derive(Clone)]
struct Entry {
    person: Kept<Person>,
    plain_name: String,
    /// The place of whoever they are now.
    present: usize,
}

/// In the order of their ids.
#[derive(Clone, Default)]
pub struct Roster(Vec<Entry>);

impl Roster {
    pub fn new(people: Vec<Kept<Person>>) -> Self {
        let mut roster = Self::default();
        people.into_iter().for_each(|person| roster.insert(person));
        roster.resolve();
        roster
    }

    fn place(&self, id: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|entry| entry.person.id.as_str().cmp(id))
    }

    fn insert(&mut self, person: Kept<Person>) {
        let entry = Entry { plain_name: plain_name(&person.name), person, present: 0 };
        match self.place(&entry.person.id) {
            Ok(place) => self.0[place] = entry,
            Err(place) => self.0.insert(place, entry),
        }
    }

    /// Follows merges, and then joins those who share a name. That is worked out and not written, so two devices
    /// agree on it whatever order their backups came in.
    fn resolve(&mut self) {
        let ends: Vec<_> = (0..self.0.len()).map(|place| self.end_of_merges(place)).collect();
        let joins = |place: usize| {
            ends[place] == place && !self.0[place].person.apart && !self.0[place].plain_name.is_empty()
        };
        let first_namesake = |end: usize| {
            let is_namesake =
                |&other: &usize| joins(other) && self.0[other].plain_name == self.0[end].plain_name;
            let namesakes = (0..ends.len()).filter(|_| joins(end)).filter(is_namesake);
            namesakes.min_by_key(|&place| self.0[place].person.added).unwrap_or(end)
        };
        let present: Vec<_> = ends.iter().map(|&end| first_namesake(end)).collect();
        self.0.iter_mut().zip(present).for_each(|(entry, present)| entry.present = present);
    }

    /// Two devices can merge two people into each other. Such a ring ends at its first member.
    fn end_of_merges(&self, start: usize) -> usize {
        let mut path = vec![start];
        loop {
            let last = path[path.len() - 1];
            let Some(Ok(next)) = self.0[last].person.same_as.as_ref().map(|id| self.place(id)) else {
                return last;
            };
            match path.iter().position(|&place| place == next) {
                Some(ring) => return path[ring..].iter().copied().min().unwrap_or(next),
                None => path.push(next),
            }
        }
    }

    /// Puts in someone who is new or has changed.
    pub fn put(&mut self, person: Kept<Person>) {
        self.insert(person);
        self.resolve();
    }

    /// The row with this id, merged or not.
    pub fn row(&self, id: &str) -> Option<&Kept<Person>> {
        Some(&self.0[self.place(id).ok()?].person)
    }

    pub fn rows(&self) -> impl Iterator<Item = &Kept<Person>> {
        self.0.iter().map(|entry| &entry.person)
    }

    /// Who this id stands for now. `None` for someone who was forgotten.
    pub fn present(&self, id: &str) -> Option<&Person> {
        Some(&self.0[self.0[self.place(id).ok()?].present].person)
    }

    /// Everyone, each once.
    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.0
            .iter()
            .enumerate()
            .filter(|(place, entry)| entry.present == *place)
            .map(|(_, entry)| &*entry.person)
    }

    /// The rows that stand for the same person as this id, apart from that person's own.
    pub fn aliases(&self, id: &str) -> impl Iterator<Item = &Person> {
        let present = self.place(id).ok().map(|place| self.0[place].present);
        let is_alias =
            move |&(place, entry): &(usize, &Entry)| Some(entry.present) == present && entry.present != place;
        self.0.iter().enumerate().filter(is_alias).map(|(_, entry)| &*entry.person)
    }

    /// Every id that stands for the same person, their present one first. An unknown id stands for itself.
    pub fn ids_of(&self, id: &str) -> Vec<String> {
        let present = self.present(id).map_or(id, |person| &person.id);
        [present].into_iter().chain(self.aliases(id).map(|alias| &*alias.id)).map(String::from).collect()
    }

    /// Who goes by this name, or did before a merge.
    pub fn named(&self, name: &str) -> Option<&Person> {
        let wanted = Some(plain_name(name)).filter(|plain| !plain.is_empty())?;
        let namesakes = self.0.iter().enumerate().filter(|(_, entry)| entry.plain_name == wanted);
        let (_, entry) = namesakes.min_by_key(|&(place, entry)| entry.present != place)?;
        Some(&self.0[entry.present].person)
    }

    /// Gives `person` a name and a sign of their own.
    pub fn christen(&self, person: &mut Person, name: &str) -> Result<(), BadName> {
        let name = tidy(name);
        match self.named(&name) {
            _ if plain_name(&name).is_empty() => return Err(BadName::Empty),
            _ if name.chars().count() > LONGEST_NAME => return Err(BadName::TooLong),
            Some(other) if other.id != person.id => return Err(BadName::Taken(other.clone().into())),
            _ => {}
        }
        (person.sign, person.name) = (self.free_sign(&name, &person.id), name);
        Ok(())
    }

    /// Someone new, with no name yet.
    pub fn newcomer(&self, clock: &dyn Clock) -> Person {
        let id = format!("{}-{}", clock.random(), clock.random());
        Person { id, color: self.next_color(), added: clock.now(), ..Person::default() }
    }

    pub(crate) fn next_color(&self) -> u8 {
        (self.0.len() % COLORS) as u8
    }

    /// The initial, or else the initial and one more letter or a number.
    pub(crate) fn free_sign(&self, name: &str, id: &str) -> String {
        let mut letters = name.chars().filter(|&letter| is_alphanumeric(letter));
        let first = upper_case(&String::from_iter(letters.next().or(name.chars().next())));
        let initials = name.split(' ').skip(1).filter_map(|word| word.chars().next());
        let seconds =
            initials.chain(letters).map(String::from).chain((2..).map(|number: u32| number.to_string()));
        let mut signs =
            std::iter::once(String::new()).chain(seconds).map(|second| [&*first, &second].concat());
        let is_free =
            |sign: &String| self.0.iter().all(|other| other.person.id == id || other.person.sign != *sign);
        signs.find(is_free).unwrap_or(first.clone())
    }
}
