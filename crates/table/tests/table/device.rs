use std::{cell::Cell, rc::Rc};

use reversi_hall::shelf::{Merged, archive::Archive};
use reversi_saved::{MemoryStore, Plain, Storage, Store, Terms, Time, saved_games};
use reversi_table::{Clock, Table};
use serde_json::{Value, json};

pub const DARK_WINS: &str = "e6f4e3f6g5d6e7f5c5";
pub const DARK_PASSES: &str = "d3c3b3b2f5a3a1c1";

/// A tablet whose clock and storage a test controls.
#[derive(Clone, Default)]
pub struct Device {
    pub time: Rc<Cell<Time>>,
    pub full: Rc<Cell<bool>>,
    store: MemoryStore,
}

impl Clock for Device {
    fn now(&self) -> Time {
        self.time.get()
    }

    fn random(&self) -> u32 {
        self.time.set(self.now() + 1);
        (self.now() as u32).wrapping_mul(100)
    }
}

impl Store for Device {
    fn get(&self, key: &str) -> Option<String> {
        self.store.get(key)
    }

    fn set(&self, key: &str, text: &str) -> bool {
        !self.full.get() && self.store.set(key, text)
    }

    fn remove(&self, key: &str) {
        self.store.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.store.keys()
    }
}

impl Device {
    pub fn open(&self) -> Tab {
        self.open_with(json!({}))
    }

    pub fn open_with(&self, attributes: Value) -> Tab {
        let options = serde_json::from_value(attributes).unwrap();
        Tab(Table::open(&options, storage(self.clone()), Box::new(self.clone())))
    }

    /// The transcripts of the games that have moves, sorted.
    pub fn shelf(&self) -> Vec<String> {
        let mut games: Vec<_> = saved_games(self)
            .filter(|saved| !saved.is_blank())
            .map(|saved| saved.game.transcript())
            .collect();
        games.sort();
        games
    }
}

pub fn seating(dark: &str, light: &str, changes: &[(&str, Value)]) -> Value {
    let id = |name: &str| Some(name.to_owned()).filter(|name| !name.is_empty());
    let mut seating = json!({
        "agreement": { "names": { "dark": dark, "light": light }, "rules": {}, "terms": Terms::default() },
        "people": { "dark": id(dark), "light": id(light) },
        "match_terms": { "resigning": false, "even_opening": false },
        "far": "light", "home": null, "counts": true, "practice": false,
    });
    for (pointer, value) in changes {
        *seating.pointer_mut(pointer).unwrap() = value.clone();
    }
    seating
}

pub struct Tab(Table);

impl Tab {
    pub fn send(&mut self, intent: impl Into<Value>) -> Value {
        serde_json::from_str(&self.0.exchange(&intent.into().to_string()).unwrap()).unwrap()
    }

    /// Seats two people, each with their name for an id, with the value at each JSON pointer changed.
    pub fn sit(&mut self, dark: &str, light: &str, changes: &[(&str, Value)]) -> Value {
        self.send(json!({ "sit_down": seating(dark, light, changes) }))
    }

    pub fn see(&self) -> Value {
        json!(self.0.view())
    }

    pub fn tap(&mut self, squares: &str) -> Value {
        for start in (0..squares.len()).step_by(2) {
            self.send(json!({ "tap": &squares[start..start + 2] }));
        }
        self.see()
    }

    /// Starts a game under the last agreement, with the value at each JSON pointer changed.
    pub fn agree(&mut self, changes: &[(&str, Value)]) -> Value {
        let mut agreement = self.see()["live"]["next_agreement"].take();
        for (pointer, value) in changes {
            *agreement.pointer_mut(pointer).unwrap() = value.clone();
        }
        self.send(json!({ "new_game": agreement }))
    }

    pub fn saved(&self) -> Value {
        json!(self.0.game())
    }

    pub fn transcript(&self) -> String {
        self.0.game().game.transcript()
    }
}

pub fn storage(store: impl Store + 'static) -> Box<dyn Storage> {
    Box::new(Plain::shared(Box::new(store) as Box<dyn Store>))
}

pub fn backup(store: &dyn Store) -> String {
    Archive(&Plain::indexed(store)).backup()
}

pub fn restore(store: &dyn Store, backup: &str) -> Merged {
    Archive(&Plain::indexed(store)).restore(backup).unwrap().games
}
