//! A typed value over the facts of its row.

use std::ops::{Deref, DerefMut};

use reversi_rules::json::{self, to_text};
use serde::{Serialize, de::DeserializeOwned};

use crate::{Facts, Rivals, Stamp};

/// Starts the key of every row that goes into a backup.
pub const KEPT: &str = "kept:";

/// A kind of row. Give the struct `#[serde(default)]`: a field that was never edited is not stored.
pub trait Stored: Default + Serialize + DeserializeOwned {
    const COLLECTION: &str;

    /// What is kept for a person has an id that starts with `<person>/`, and is forgotten with them.
    fn id(&self) -> String;

    /// What it is found by, besides its id.
    fn tags(&self) -> Vec<String> {
        Vec::new()
    }

    /// The count that it adds one to.
    fn counter(&self) -> Option<String> {
        None
    }

    /// Takes in the values that two writers gave a field at once. By default the later one stands.
    fn settle(&mut self, _rivals: &Rivals) {}
}

pub fn key_of(collection: &str, id: &str) -> String {
    [KEPT, collection, ":", id].concat()
}

/// Changes to the value become facts when they are [noted](Self::note).
#[derive(Clone, Debug, Default)]
pub struct Kept<T> {
    value: T,
    /// Empty until it is first noted.
    text: String,
}

impl<T: Stored> Kept<T> {
    pub fn new(value: T) -> Self {
        Self { value, text: String::new() }
    }

    /// `None` if the text is damaged or in another version.
    pub fn read(text: String) -> Option<Self> {
        let mut value: T = json::parse(&text)?;
        value.settle(&Rivals::read(&text)?);
        Some(Self { value, text })
    }

    /// The same, for text that was found under `key`.
    pub fn under(key: &str, text: String) -> Option<Self> {
        Self::read(text).filter(|kept| kept.key() == key)
    }

    pub fn key(&self) -> String {
        key_of(T::COLLECTION, &self.value.id())
    }

    /// The row, as of the last note.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_new(&self) -> bool {
        self.text.is_empty()
    }

    pub fn into_value(self) -> T {
        self.value
    }

    /// Stamps the fields that have changed, and those named in `anew`. False if there were none.
    pub fn note(&mut self, stamp: Stamp, anew: &[&str]) -> bool {
        let before = to_text(&json::parse::<T>(&self.text).unwrap_or_default());
        let noted = with_changes(&self.text, &before, &to_text(&self.value), anew, stamp);
        noted.map(|text| self.text = text).is_some()
    }

    /// Takes in another copy of the row. Changes that were not noted are lost.
    pub fn merge(&mut self, other: &str) {
        if let Some(merged) = merged(&self.text, other).and_then(Self::read) {
            *self = merged;
        }
    }
}

/// Fields that are in neither `before` nor `after` are a later release's, and stay.
fn with_changes(row: &str, before: &str, after: &str, anew: &[&str], stamp: Stamp) -> Option<String> {
    let (before, mut changes) = (json::parts(before)?, json::parts(after)?);
    for (field, _) in &before {
        if changes.iter().all(|(name, _)| name != field) {
            changes.push((field.clone(), "null".into()));
        }
    }
    changes.retain(|change| !before.contains(change) || anew.contains(&&*change.0));
    let mut facts = Facts::read(row).unwrap_or_default();
    (row.is_empty() || !changes.is_empty()).then(|| {
        facts.edit(changes, stamp);
        facts.text()
    })
}

/// `None` if `other` adds nothing, or cannot be read.
fn merged(own: &str, other: &str) -> Option<String> {
    let mut facts = Facts::read(own).unwrap_or_default();
    facts.merge(&Facts::read(other)?);
    Some(facts.text()).filter(|text| text != own)
}

impl<T> Deref for Kept<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Kept<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.value
    }
}
