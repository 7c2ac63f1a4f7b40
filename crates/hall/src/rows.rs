//! Reading and writing typed rows, with their tags and counts.

use reversi_rules::json::{self, to_text};
use reversi_saved::{Facts, KEPT, Kept, Roster, Stamp, Stored, fingerprint, key_of};
use serde::{Serialize, de::DeserializeOwned};

use crate::{Hall, Range, Result, Row};

pub const ALL: u32 = u32::MAX;
/// Starts the key of text that could not be read, and had to make way.
pub const ASIDE: &str = "aside:";
const DEVICE: &str = "local:device";
const COUNT: &str = "local:count:";

/// What the store keeps beside a row.
#[derive(Default)]
pub struct Index {
    tags: Vec<String>,
    counter: Option<String>,
}

/// Gives the index of a row's text, or `None` if that cannot be read.
pub type Indexer = fn(key: &str, text: &str) -> Option<Index>;

impl Index {
    fn of<T: Stored>(value: &T) -> Self {
        // An earlier release's tab may still be open on the same database, and must find none of these.
        Self { tags: value.tags().iter().map(|tag| [KEPT, tag].concat()).collect(), counter: value.counter() }
    }

    pub fn as_a<T: Stored>(key: &str, text: &str) -> Option<Self> {
        Kept::<T>::under(key, text.into()).map(|kept| Self::of(&*kept))
    }

    /// For a row with no tags and no counter, even of a kind that only a later release knows.
    pub fn plain(_key: &str, text: &str) -> Option<Self> {
        Facts::read(text).map(|_| Self::default())
    }
}

fn readable<T: Stored>(rows: Vec<Row>) -> impl Iterator<Item = Kept<T>> {
    rows.into_iter().filter_map(|Row { key, text }| Kept::under(&key, text))
}

impl Hall {
    pub async fn get<T: Stored>(&self, id: &str) -> Result<Option<T>> {
        let key = key_of(T::COLLECTION, id);
        Ok(self.store.get(&key).await?.and_then(|text| Kept::under(&key, text)).map(Kept::into_value))
    }

    /// Those whose id starts with `prefix`, in the order of their ids.
    pub async fn all<T: Stored>(&self, prefix: &str) -> Result<Vec<T>> {
        self.all_after(prefix, "").await
    }

    /// The same, for ids that sort after `prefix + after`.
    pub async fn all_after<T: Stored>(&self, prefix: &str, after: &str) -> Result<Vec<T>> {
        let prefix = &key_of(T::COLLECTION, prefix);
        let rows = self.store.find(Range { by_tag: false, prefix, after, limit: ALL }).await?;
        Ok(readable(rows).map(Kept::into_value).collect())
    }

    /// What is kept for a person, under any of their ids.
    pub async fn all_of<T: Stored>(&self, roster: &Roster, person: &str) -> Result<Vec<T>> {
        let mut all = Vec::new();
        for id in roster.ids_of(person) {
            all.append(&mut self.all(&(id + "/")).await?);
        }
        Ok(all)
    }

    /// The first of those with a tag that starts with `prefix`, in the order of those tags.
    pub async fn tagged<T: Stored>(&self, prefix: &str, limit: u32) -> Result<Vec<T>> {
        Ok(self.kept_tagged(prefix, "", limit).await?.into_iter().map(Kept::into_value).collect())
    }

    pub(crate) async fn kept_tagged<T: Stored>(
        &self,
        prefix: &str,
        after: &str,
        limit: u32,
    ) -> Result<Vec<Kept<T>>> {
        let prefix = &[KEPT, prefix].concat();
        Ok(readable(self.store.find(Range { by_tag: true, prefix, after, limit }).await?).collect())
    }

    pub(crate) async fn rows(&self, prefix: &str) -> Result<Vec<Row>> {
        self.store.find(Range { by_tag: false, prefix, after: "", limit: ALL }).await
    }

    pub async fn roster(&self) -> Result<Roster> {
        let rows = self.rows(&key_of(reversi_saved::Person::COLLECTION, "")).await?;
        Ok(Roster::new(readable(rows).collect()))
    }

    /// Writes the fields in which `value` differs from what is stored. So read it in this transaction.
    pub async fn put<T: Stored>(&self, value: T) -> Result<()> {
        self.put_anew(value, &[]).await
    }

    /// The same, and these fields even if they have not changed, which does away with their rivals.
    pub async fn put_anew<T: Stored>(&self, value: T, fields: &[&str]) -> Result<()> {
        let key = key_of(T::COLLECTION, &value.id());
        let old = self.store.get(&key).await?;
        let mut kept = old.clone().and_then(|text| Kept::<T>::under(&key, text)).unwrap_or_default();
        *kept = value;
        if kept.note(self.stamp().await?, fields) {
            self.replace(&key, old, Some(kept.text()), Index::as_a::<T>).await?;
        }
        Ok(())
    }

    /// Removes a row from this device. A backup that has it brings it back.
    pub async fn remove<T: Stored>(&self, id: &str) -> Result<()> {
        self.remove_row(&key_of(T::COLLECTION, id), Index::as_a::<T>).await
    }

    pub(crate) async fn remove_row(&self, key: &str, index: Indexer) -> Result<()> {
        self.replace(key, self.store.get(key).await?, None, index).await
    }

    /// Takes in another copy of a row, which must be readable.
    pub(crate) async fn merge(&self, key: &str, text: &str, index: Indexer) -> Result<()> {
        let old = self.store.get(key).await?;
        let merged = old.as_deref().and_then(Facts::read).zip(Facts::read(text)).map(|(mut facts, other)| {
            facts.merge(&other);
            facts.text()
        });
        match merged.filter(|merged| index(key, merged).is_some()) {
            merged @ Some(_) if merged == old => Ok(()),
            merged => self.replace(key, old, Some(merged.as_deref().unwrap_or(text)), index).await,
        }
    }

    /// Every write of a kept row ends here. Text that cannot be read is moved aside, and never written over.
    async fn replace(&self, key: &str, old: Option<String>, new: Option<&str>, index: Indexer) -> Result<()> {
        let before = match old.map(|old| index(key, &old).ok_or(old)) {
            Some(Err(unreadable)) if new.is_some() => {
                self.set_aside(key, &unreadable).map(|()| Index::default())?
            }
            before => before.and_then(|before| before.ok()).unwrap_or_default(),
        };
        let after = new.and_then(|new| index(key, new)).unwrap_or_default();
        match new {
            Some(new) => self.store.put(key, new, after.tags)?,
            None => self.store.remove(key)?,
        }
        if before.counter != after.counter {
            for (counter, by) in [(before.counter, -1), (after.counter, 1)] {
                let Some(counter) = counter else { continue };
                let count = self.count(&counter).await?.saturating_add_signed(by);
                self.write_local(&[COUNT, &counter].concat(), &count)?;
            }
        }
        Ok(())
    }

    /// How many rows have this [counter](Stored::counter). The database itself could only count by reading them.
    pub async fn count(&self, counter: &str) -> Result<u32> {
        Ok(self.read_local(&[COUNT, counter].concat()).await?.unwrap_or(0))
    }

    pub(crate) fn set_aside(&self, key: &str, text: &str) -> Result<()> {
        self.store.put(&format!("{ASIDE}{}:{key}", fingerprint(text)), text, Vec::new())
    }

    /// A plain value that means nothing on another device. Its key starts with `local:`.
    pub async fn read_local<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        Ok(self.store.get(key).await?.and_then(|text| json::parse(&text)))
    }

    pub fn write_local(&self, key: &str, value: &impl Serialize) -> Result<()> {
        self.store.put(key, &to_text(value), Vec::new())
    }

    pub(crate) async fn stamp(&self) -> Result<Stamp> {
        if self.writer.get().is_none() {
            self.writer.set(self.read_local(DEVICE).await?);
        }
        let writer = self.writer.get().unwrap_or_else(|| self.random());
        if self.writer.replace(Some(writer)).is_none() {
            self.write_local(DEVICE, &writer)?;
        }
        Ok(Stamp(self.now, writer))
    }
}
