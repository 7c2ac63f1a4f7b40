//! A [`Store`] as [`Storage`]. It has no tags of its own, so they are worked out from every game.

use std::{cell::RefCell, collections::BTreeSet, ops::Deref};

use super::{ALL, GAME_PREFIX, KEY_PREFIX, KeptGame, Storage, Store, club_table::ClubTable, tags};

/// Tags, each with its key.
type Index = BTreeSet<(String, String)>;

pub struct Plain<S> {
    store: S,
    /// Kept between questions only while nobody else can write.
    index: Option<RefCell<Index>>,
}

impl<'a, S: Deref<Target = dyn Store + 'a>> Plain<S> {
    /// For a store that other tabs write to.
    pub fn shared(store: S) -> Self {
        Self { store, index: None }
    }

    /// For many questions in a row.
    pub fn indexed(store: S) -> Self {
        Self { index: Some(RefCell::new(index_of(&*store))), store }
    }
}

fn index_of(store: &dyn Store) -> Index {
    let mut index = Index::new();
    for key in store.keys().into_iter().filter(|key| key.starts_with(KEY_PREFIX)) {
        let tags = match store.get(&key) {
            Some(text) if key.starts_with(GAME_PREFIX) => {
                tags::of_stored(&key, KeptGame::under(&key, text).as_ref())
            }
            text => {
                text.and_then(|text| ClubTable::under(&key, &text)).map_or(vec![key.clone()], |it| it.tags())
            }
        };
        index.extend(tags.into_iter().map(|tag| (tag, key.clone())));
    }
    index
}

impl<'a, S: Deref<Target = dyn Store + 'a>> Storage for Plain<S> {
    fn get(&self, key: &str) -> Option<String> {
        self.store.get(key)
    }

    fn put(&self, key: &str, text: &str, tags: Vec<String>) -> bool {
        let lasts = self.store.set(key, text);
        if let Some(index) = &self.index {
            index.borrow_mut().extend(tags.into_iter().map(|tag| (tag, key.into())));
        }
        lasts
    }

    fn remove(&self, key: &str) {
        self.store.remove(key);
    }

    fn find_after(&self, prefix: &str, after: &str, limit: u32) -> Vec<String> {
        let keys_in = |index: &Index| {
            let tagged = index.range((prefix.into(), String::new())..);
            let tagged =
                tagged.take_while(|(tag, _)| tag.starts_with(prefix)).filter(|(tag, _)| **tag > *after);
            tagged.take(limit as usize).map(|(_, key)| key.clone()).collect()
        };
        self.index.as_ref().map_or_else(|| keys_in(&index_of(&*self.store)), |index| keys_in(&index.borrow()))
    }

    fn count(&self, prefix: &str, except: &str) -> Option<u32> {
        Some(self.find_after(prefix, "", ALL).iter().filter(|&key| key != except).count() as u32)
    }

    fn get_for_tab(&self, key: &str) -> Option<String> {
        self.store.get_for_tab(key)
    }

    fn set_for_tab(&self, key: &str, text: &str) {
        self.store.set_for_tab(key, text);
    }
}
