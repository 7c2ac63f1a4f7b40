//! A stored row as a set of facts, which two copies can merge in any order and any number of times.
//!
//! Each field's value carries the stamp of the edit that wrote it, and the row knows the latest edit that it has seen
//! from each writer. A merge drops a value only if the other copy has seen it and no longer has it. So no clock can
//! make an edit erase one that its writer never saw.

use reversi_rules::json::{self, to_text};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::Time;

/// The version of every row that this release writes.
const VERSION: u32 = 2;

/// A random number that names a device, or one board for as long as its page is open.
pub type Writer = u32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stamp(pub Time, pub Writer);

/// A field's name, a stamp, and a value as JSON.
type Fact = (String, Stamp, String);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Facts {
    /// In order, so that of one field's values the latest comes last.
    facts: Vec<Fact>,
    seen: Vec<Stamp>,
}

/// All of a row's text that is not its fields.
#[derive(Serialize, Deserialize)]
struct Head {
    version: u32,
    history: History,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct History {
    seen: Vec<Stamp>,
    /// The stamp of every field that is not among `stamps`.
    since: Stamp,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stamps: Vec<(String, Stamp)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rivals: Vec<Fact>,
}

impl History {
    fn read(text: &str) -> Option<Self> {
        json::parse::<Head>(text).filter(|head| head.version == VERSION).map(|head| head.history)
    }
}

/// Values that were written without knowing of the one that their field shows.
pub struct Rivals(Vec<Fact>);

impl Rivals {
    pub(crate) fn read(text: &str) -> Option<Self> {
        History::read(text).map(|history| Self(history.rivals))
    }

    pub fn of<T: DeserializeOwned>(&self, field: &str) -> impl Iterator<Item = T> {
        self.0.iter().filter(move |(name, ..)| name == field).filter_map(|(.., value)| json::parse(value))
    }
}

impl Facts {
    /// `None` if the text is damaged or in another version.
    pub fn read(text: &str) -> Option<Self> {
        let History { seen, since, stamps, rivals } = History::read(text)?;
        let mut read = Self { facts: rivals, seen };
        for (field, value) in json::parts(text)? {
            let stamp = stamps.iter().find(|(name, _)| *name == field).map_or(since, |&(_, stamp)| stamp);
            read.add((field, stamp, value));
        }
        Some(read)
    }

    pub fn text(&self) -> String {
        let since = self.facts.iter().map(|&(_, stamp, _)| stamp).min().unwrap_or_default();
        let mut history = History { seen: self.seen.clone(), since, ..History::default() };
        let mut text = String::from("{");
        for (place, fact @ (field, stamp, value)) in self.facts.iter().enumerate() {
            if self.facts.get(place + 1).is_some_and(|(next, ..)| next == field) {
                history.rivals.push(fact.clone());
                continue;
            }
            if *stamp != since {
                history.stamps.push((field.clone(), *stamp));
            }
            text.extend([&to_text(field), ":", value, ","]);
        }
        text + to_text(&Head { version: VERSION, history }).strip_prefix('{').unwrap_or_default()
    }

    /// Gives fields new values, as one edit. `null` takes a value away.
    pub fn edit(&mut self, changes: Vec<(String, String)>, Stamp(now, writer): Stamp) {
        // A clock may stand still or be set back, but a writer's stamps must rise.
        let stamp = Stamp(self.latest_of(writer).map_or(now, |latest| now.max(latest + 1)), writer);
        self.see(stamp);
        for (field, value) in changes {
            self.facts.retain(|(name, ..)| *name != field);
            self.add((field, stamp, value));
        }
    }

    pub fn merge(&mut self, other: &Self) {
        let arriving: Vec<_> = other.facts.iter().filter(|fact| self.allows(fact)).cloned().collect();
        self.facts.retain(|fact| other.allows(fact));
        arriving.into_iter().for_each(|fact| self.add(fact));
        other.seen.iter().for_each(|&stamp| self.see(stamp));
    }

    /// False if this copy has seen the fact and replaced it.
    fn allows(&self, (field, stamp, _): &Fact) -> bool {
        self.latest_of(stamp.1).is_none_or(|latest| latest < stamp.0)
            || self.facts.iter().any(|(name, own, _)| name == field && own == stamp)
    }

    fn latest_of(&self, writer: Writer) -> Option<Time> {
        self.seen.iter().find(|stamp| stamp.1 == writer).map(|stamp| stamp.0)
    }

    fn see(&mut self, stamp: Stamp) {
        match self.seen.binary_search_by_key(&stamp.1, |seen| seen.1) {
            Ok(place) => self.seen[place] = self.seen[place].max(stamp),
            Err(place) => self.seen.insert(place, stamp),
        }
    }

    fn add(&mut self, fact: Fact) {
        let is_a_fact = !matches!(&*fact.0, "version" | "history") && fact.2 != "null";
        if let (true, Err(place)) = (is_a_fact, self.facts.binary_search(&fact)) {
            self.facts.insert(place, fact);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn edited(mut facts: Facts, field: &str, value: &str, stamp: Stamp) -> Facts {
        facts.edit(vec![(field.into(), value.into())], stamp);
        facts
    }

    fn merged(one: &Facts, other: &Facts) -> Facts {
        let mut both = one.clone();
        both.merge(other);
        both
    }

    fn values(facts: &Facts) -> Vec<&str> {
        facts.facts.iter().map(|(.., value)| value.as_str()).collect()
    }

    #[test]
    fn only_a_writer_who_saw_a_value_can_replace_it_whatever_the_clocks_say() {
        let first = edited(Facts::default(), "result", "1", Stamp(900, 1));
        let corrected = edited(first.clone(), "result", "2", Stamp(5, 2));
        let cleared = edited(first.clone(), "result", "null", Stamp(999, 3));
        let other = edited(first.clone(), "result", "3", Stamp(7, 4));
        assert_eq!(values(&merged(&first, &corrected)), ["2"]);
        assert_eq!(values(&merged(&first, &cleared)), [""; 0]);
        assert_eq!(values(&merged(&cleared, &corrected)), ["2"]);
        let disputed = merged(&other, &corrected).text();
        assert!(disputed.starts_with(r#"{"result":3,"#));
        assert_eq!(Rivals::read(&disputed).unwrap().of("result").collect::<Vec<u8>>(), [2]);
    }

    proptest! {
        #[test]
        fn merging_gives_one_result_in_any_order_and_survives_its_text(
            steps in prop::collection::vec((0..3usize, 0..3usize, 0..4usize, 0..9u64), 0..30),
        ) {
            let mut copies: [Facts; 3] = Default::default();
            for (writer, other, act, time) in steps {
                let (own, stamp) = (copies[writer].clone(), Stamp(time, writer as Writer));
                copies[writer] = match ["null", "1", "\"two\""].get(act) {
                    Some(value) => edited(own, ["a", "b", "c"][other], value, stamp),
                    None => merged(&own, &copies[other]),
                };
            }
            let [a, b, c] = &copies;
            let all = merged(&merged(a, b), c);
            prop_assert_eq!(&merged(&merged(c, b), a), &all);
            prop_assert_eq!(&merged(b, &merged(c, a)), &all);
            prop_assert_eq!(&merged(&all, b), &all);
            prop_assert_eq!(Facts::read(&all.text()), Some(all));
        }
    }
}
