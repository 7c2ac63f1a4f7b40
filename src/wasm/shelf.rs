//! The page's shelf module: all that outlasts a game, without the parsers of other programs' records.
//! Values cross as JSON text, with the types in `www/rust-types.d.ts`.

use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::{
    convert::to_js,
    game::Rules,
    storage::{Cache, PageStorage},
};
use reversi_hall::shelf::archive;
use reversi_rules::Query;
use reversi_rules::{
    Error, Game, HouseRules,
    json::{self, to_text},
};
use reversi_saved::{GameId, SavedGame, Time, tags};

fn now() -> Time {
    js_sys::Date::now() as Time
}

fn read<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    reversi_rules::json::read(text).map_err(Error::BadFormat)
}

/// A call's answer is whole only if `cache` is not waiting afterwards. `www/platform/archive.js` repeats
/// it until then.
#[wasm_bindgen]
pub struct Archive(PageStorage);

#[wasm_bindgen]
impl Archive {
    /// Reads and writes through `cache`.
    #[wasm_bindgen(constructor)]
    pub fn new(cache: Cache) -> Self {
        Self(PageStorage { cache, tab: None })
    }

    fn archive(&self) -> archive::Archive<'_> {
        archive::Archive(&self.0)
    }

    /// The `Page` of the `length` games after `after` in a `Section` that hold every word of `query`.
    pub fn page(&self, section: &str, query: &str, after: &str, length: u32) -> Result<String, Error> {
        Ok(to_text(&self.archive().page(&read(section)?, &Query::new(query), after, length)))
    }

    /// How many games between two homes wait for this one.
    pub fn waiting(&self) -> u32 {
        self.archive().0.count(tags::WAITING, "").unwrap_or_default()
    }

    /// How many games are damaged or from a newer release.
    pub fn unreadable(&self) -> usize {
        self.archive().unreadable().len()
    }

    /// One game's `GameData`, or `null`.
    pub fn game(&self, id: GameId) -> String {
        to_text(&self.archive().0.game_under(&SavedGame::key(id)).map(|kept| kept.saved.game))
    }

    /// Takes a game off the shelf, and off any board that has it out.
    pub fn delete(&self, id: GameId) {
        self.archive().delete(id, now());
    }

    /// Undoes `delete`.
    pub fn put_back(&self, id: GameId) {
        self.archive().put_back(id);
    }

    /// Removes the deleted games that can no longer be put back.
    pub fn drop_expired(&self) {
        self.archive().drop_expired(now());
    }

    /// Removes every deleted game for good.
    pub fn drop_deleted(&self) {
        self.archive().drop_deleted("");
    }

    /// Shelves a list of `GameData`, each once. Gives `Merged`, and the id of the last one.
    pub fn keep(&self, games: &str) -> String {
        to_text(&self.archive().keep(&json::parse::<Vec<Game>>(games).unwrap_or_default(), now()))
    }

    /// The text of a backup file.
    pub fn backup(&self) -> String {
        self.archive().backup()
    }

    /// Notes that the backup has reached a file.
    pub fn backed_up(&self) {
        self.archive().backed_up(now());
    }

    /// Merges a backup in, and finds its people. Gives `Restored` under "Ok", or `NotRestored` under "Err".
    /// The cache must see its own writes.
    pub fn restore(&self, text: &str) -> String {
        to_text(&self.archive().restore(text))
    }

    /// The same for a list of the keys and texts that version 1 left in `localStorage`.
    pub fn take_in_version_1(&self, entries: &str) {
        self.archive().take_in_version_1(&json::parse::<Vec<_>>(entries).unwrap_or_default());
    }

    /// The `Suggestion` that would make the shelf safer, or `null`.
    pub fn suggestion(&self, can_install: bool) -> String {
        to_text(&self.archive().suggestion(can_install))
    }

    /// The same, if it is time to make it unasked.
    pub fn remind(&self, can_install: bool) -> String {
        to_text(&self.archive().remind(can_install, now()))
    }

    /// Gives the `Person` under "Ok", or `BadName` under "Err".
    pub fn add_person(&self, name: &str) -> String {
        to_text(&self.archive().add_person(name, now()))
    }

    /// Gives the ids for a list of names, and adds whoever is new.
    pub fn add_people(&self, names: &str) -> Result<String, Error> {
        Ok(to_text(&self.archive().add_people(&read::<Vec<String>>(names)?)))
    }

    /// Carries out a `PersonChange`, or gives `BadName` under "Err".
    pub fn change_person(&self, id: &str, change: &str) -> Result<String, Error> {
        Ok(to_text(&self.archive().change_person(id, &read(change)?)))
    }

    /// The `PersonPage`, or `null`.
    pub fn person_page(&self, id: &str) -> String {
        to_text(&self.archive().person_page(id))
    }

    /// A list of levels.
    pub fn levels_beaten(&self, id: &str) -> String {
        to_text(&self.archive().levels_beaten(id))
    }

    /// Finds the people in one game.
    pub fn meet_players_of(&self, game: GameId) {
        self.archive().meet_players_of(game);
    }

    /// The `Proposal` for a `Chair` on each side and the `Seating` before them, given as a list.
    pub fn propose(&self, question: &str, is_settled: bool) -> Result<String, Error> {
        let (chairs, before) = read(question)?;
        Ok(to_text(&self.archive().propose(&chairs, before, is_settled, now())))
    }

    /// The `Seating` for a game at the club's table with this id, given the one before it. `null` if it has gone.
    pub fn seat_club_table(&self, id: &str, before: &str) -> Result<String, Error> {
        Ok(to_text(&self.archive().seat_club_table(id, read(before)?, now())))
    }

    /// Notes a `Seating`.
    pub fn remember_seating(&self, seating: &str, keeps_agreement: bool) -> Result<(), Error> {
        self.archive().remember_seating(&read(seating)?, keeps_agreement, now());
        Ok(())
    }
}

/// The rules that a preset stands for.
#[wasm_bindgen]
pub fn preset(name: &str) -> Result<Rules, Error> {
    Ok(to_js(&name.parse::<HouseRules>()?))
}
