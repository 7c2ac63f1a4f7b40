//! The `Shelf` class that version 1 of the package exported, on a storage that the caller provides.

use wasm_bindgen::prelude::*;

use super::{convert::to_js, game::Game};
use crate::{
    record::Query,
    shelf,
    store::{GameId, SavedGame, Store, Time},
};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("released_shelf.d.ts");

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Listing")]
    pub type Listing;
    #[wasm_bindgen(typescript_type = "Merged")]
    pub type Merged;
    #[wasm_bindgen(typescript_type = "[merged: Merged, last: number | null]")]
    pub type Kept;
    #[wasm_bindgen(typescript_type = "{ Ok: Merged } | { Err: NotRestored }")]
    pub type Restored;
    #[wasm_bindgen(typescript_type = "Suggestion | null")]
    pub type Suggestion;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Storage")]
    pub type Storage;

    #[wasm_bindgen(method, js_name = get)]
    fn read(this: &Storage, key: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = set)]
    fn write(this: &Storage, key: &str, text: &str) -> bool;
    #[wasm_bindgen(method, js_name = remove)]
    fn forget(this: &Storage, key: &str);
    #[wasm_bindgen(method, js_name = keys)]
    fn list(this: &Storage) -> Vec<String>;
    #[wasm_bindgen(method, js_name = getForTab)]
    fn read_for_tab(this: &Storage, key: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = setForTab)]
    fn write_for_tab(this: &Storage, key: &str, text: &str);
}

impl Store for Storage {
    fn get(&self, key: &str) -> Option<String> {
        self.read(key)
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.write(key, text)
    }

    fn remove(&self, key: &str) {
        self.forget(key);
    }

    fn keys(&self) -> Vec<String> {
        self.list()
    }

    fn get_for_tab(&self, key: &str) -> Option<String> {
        self.read_for_tab(key)
    }

    fn set_for_tab(&self, key: &str, text: &str) {
        self.write_for_tab(key, text);
    }
}

fn now() -> Time {
    js_sys::Date::now() as Time
}

/// The games kept in `storage`.
#[wasm_bindgen]
pub struct Shelf(Storage);

#[wasm_bindgen]
impl Shelf {
    /// It reads `storage` anew on every call.
    #[wasm_bindgen(constructor)]
    pub fn new(storage: Storage) -> Self {
        Self(storage)
    }

    fn shelf(&self) -> shelf::Shelf<'_> {
        shelf::Shelf(&self.0)
    }

    /// The games whose names, event or date hold every word of `query`, the latest first.
    pub fn list(&self, query: &str) -> Listing {
        to_js(&self.shelf().list(&Query::new(query)))
    }

    /// A copy of one game.
    pub fn game(&self, id: GameId) -> Option<Game> {
        SavedGame::load(&self.0, id).map(|saved| Game(saved.game))
    }

    /// Removes a game, and gives the text that `put_back` takes.
    pub fn delete(&self, id: GameId) -> Option<String> {
        self.shelf().delete(id).as_ref().map(SavedGame::to_text)
    }

    /// Undoes `delete`.
    pub fn put_back(&self, deleted: &str) -> Option<Merged> {
        SavedGame::from_text(deleted).map(|saved| to_js(&self.shelf().put_back(saved)))
    }

    /// Shelves games from a record, each once. The `Game` objects are used up.
    pub fn keep(&self, games: Vec<Game>) -> Kept {
        let games: Vec<_> = games.into_iter().map(|game| game.0).collect();
        to_js(&self.shelf().keep(&games, now()))
    }

    /// The text of a backup file. From then on, these games count as backed up.
    pub fn backup(&self) -> String {
        self.shelf().backed_up(now());
        self.shelf().backup()
    }

    /// Merges a backup file into the shelf.
    pub fn restore(&self, file: &[u8]) -> Restored {
        to_js(&self.shelf().restore(file))
    }

    /// What would make the shelf safer.
    pub fn suggestion(&self, can_install: bool) -> Suggestion {
        to_js(&self.shelf().suggestion(can_install))
    }

    /// The suggestion, if it is time to make it unasked.
    pub fn remind(&self, can_install: bool) -> Suggestion {
        to_js(&self.shelf().remind(can_install, now()))
    }
}
