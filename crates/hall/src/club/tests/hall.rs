//! A device with a club on it. Every call opens the ledger anew, as the page does.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use serde_json::{Value, json};

use crate::{
    club::{Change, Ledger},
    shelf::archive::Archive,
};
use reversi_rules::{ByPlayer, Game, Player};
use reversi_saved::{ALL, Agreement, GameId, KeptGame, Seating, Storage, Time, players::id_for, tags};

pub const DARK_WINS: &str = "e6f4e3f6g5d6e7f5c5";
pub const HOUR: Time = 60 * 60 * 1000;

struct Row {
    text: String,
    tags: Vec<String>,
    written: Time,
}

#[derive(Default)]
pub struct Hall {
    rows: RefCell<BTreeMap<String, Row>>,
    pub now: Cell<Time>,
}

impl Storage for Hall {
    fn get(&self, key: &str) -> Option<String> {
        self.rows.borrow().get(key).map(|row| row.text.clone())
    }

    fn put(&self, key: &str, text: &str, tags: Vec<String>) -> bool {
        self.put_as_of(key, text, tags, self.tick());
        true
    }

    fn put_as_of(&self, key: &str, text: &str, tags: Vec<String>, written: Time) {
        self.rows.borrow_mut().insert(key.into(), Row { text: text.into(), tags, written });
    }

    fn written_at(&self, key: &str) -> Time {
        self.rows.borrow().get(key).map_or(0, |row| row.written)
    }

    fn remove(&self, key: &str) {
        self.rows.borrow_mut().remove(key);
    }

    fn find_after(&self, prefix: &str, after: &str, limit: u32) -> Vec<String> {
        let rows = self.rows.borrow();
        let tagged = rows.iter().flat_map(|(key, row)| row.tags.iter().map(move |tag| (tag, key)));
        let mut found: Vec<_> =
            tagged.filter(|(tag, _)| tag.starts_with(prefix) && ***tag > *after).collect();
        found.sort();
        found.into_iter().take(limit as usize).map(|(_, key)| key.clone()).collect()
    }

    fn count(&self, prefix: &str, except: &str) -> Option<u32> {
        Some(self.find_after(prefix, "", ALL).iter().filter(|&key| key != except).count() as u32)
    }

    fn get_for_tab(&self, _key: &str) -> Option<String> {
        None
    }

    fn set_for_tab(&self, _key: &str, _text: &str) {}
}

/// The ids for names that are parted by spaces.
pub fn ids(names: &str) -> Vec<String> {
    names.split(' ').map(id_for).collect()
}

pub fn list(value: &Value) -> Vec<Value> {
    value.as_array().unwrap().clone()
}

impl Hall {
    pub fn of(names: &str) -> Self {
        let hall = Self::default();
        hall.arrive(names);
        hall
    }

    fn tick(&self) -> Time {
        self.wait(1);
        self.now.get()
    }

    pub fn wait(&self, time: Time) {
        self.now.set(self.now.get() + time);
    }

    pub fn archive(&self) -> Archive<'_> {
        Archive(self)
    }

    fn day(&self) -> String {
        format!("2027-01-{:02}", 1 + self.now.get() / (24 * HOUR))
    }

    pub fn ledger(&self) -> Ledger<'_> {
        self.ledger_from(None)
    }

    fn ledger_from(&self, only_from: Option<&str>) -> Ledger<'_> {
        let storage: &dyn Storage = self;
        let people =
            storage.find("reversi:people:", ALL).into_iter().filter_map(|key| storage.read::<Value>(&key));
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let names = people
            .filter(|each| each["merged"].is_null())
            .map(|each| (text(&each["id"]), text(&each["name"])));
        Ledger::open(self, &self.day(), self.tick(), names.collect(), only_from).unwrap()
    }

    /// Gives the refusal, or null.
    pub fn attempt(&self, change: Value) -> Value {
        let change: Change = serde_json::from_value(change).unwrap();
        json!(self.ledger_from(change.needs_only_from(&self.day()).as_deref()).change(change).err())
    }

    pub fn change(&self, change: Value) {
        assert_eq!(self.attempt(change), Value::Null);
    }

    pub fn arrive(&self, names: &str) {
        let people = self.archive().add_people(&names.split(' ').map(String::from).collect::<Vec<_>>());
        self.change(json!({ "tick": { "people": people, "here": true } }));
    }

    pub fn leave(&self, person: &Value) {
        self.change(json!({ "tick": { "people": [person], "here": false } }));
    }

    pub fn evening(&self) -> Value {
        json!(self.ledger().evening())
    }

    pub fn season(&self) -> Value {
        json!(self.ledger().season(None))
    }

    pub fn round(&self) -> Value {
        list(&self.evening()["rounds"]).pop().unwrap_or_default()
    }

    pub fn tables(&self) -> Vec<Value> {
        list(&self.round()["tables"])
    }

    pub fn pairing(&self) -> Value {
        json!({ "pair_round": { "after": self.round()["number"].as_u64().unwrap_or_default() } })
    }

    pub fn pair(&self) -> Vec<Value> {
        self.change(self.pairing());
        self.tables()
    }

    pub fn at(&self, table: &Value, change: Value) -> Value {
        self.attempt(json!({ "table": { "id": table["id"], "people": table["people"], "change": change } }))
    }

    pub fn count(&self, table: &Value, outcome: Value, dark: &str, light: &str) -> Value {
        self.at(
            table,
            json!({ "result": { "outcome": outcome, "counts": { "dark": dark, "light": light } } }),
        )
    }

    pub fn enter(&self, table: &Value, outcome: &str) {
        assert_eq!(self.count(table, outcome.into(), "", ""), Value::Null);
    }

    /// Seats two people, and enters that the first won.
    pub fn beat(&self, winner: &str, loser: &str) {
        self.change(json!({ "seat": [id_for(winner), id_for(loser)] }));
        let table = self.tables().pop().unwrap();
        self.enter(&table, if table["people"]["dark"] == id_for(winner) { "dark" } else { "light" });
    }

    fn game_at(table: &Value, id: GameId, moves: &str) -> KeptGame {
        let people = serde_json::from_value(table["people"].clone()).unwrap();
        let mut game = Game::default();
        game.play_all(moves).unwrap();
        Seating { people, ..Agreement::default().into() }.begin(id, game, 1)
    }

    /// Stores the table's game with these moves.
    pub fn play(&self, table: &Value, id: GameId, moves: &str) {
        self.archive().0.put_game(&Self::game_at(table, id, moves));
    }

    pub fn resign(&self, table: &Value, id: GameId, moves: &str, player: Player) {
        let mut kept = Self::game_at(table, id, moves);
        kept.game.resign(player);
        self.archive().0.put_game(&kept);
    }

    /// The wins of the table's dark player, those of the other, and their draws.
    pub fn tally(&self, table: &Value) -> [u32; 3] {
        let people =
            ByPlayer::from_fn(|player: Player| table["people"][player.to_string()].as_str().unwrap());
        tags::RESULTS.map(|winner| Storage::count(self, &tags::pair_results(people, winner), "").unwrap())
    }

    /// Evenings, games and wins.
    pub fn row(&self, name: &str) -> Option<[u64; 3]> {
        let row = list(&self.season()["rows"]).into_iter().find(|row| row[0]["person"] == id_for(name))?;
        Some([&row[1], &row[0]["played"], &row[0]["wins"]].map(|count| count.as_u64().unwrap()))
    }

    pub fn restore(&self, backup: &str) {
        self.archive().restore(backup).unwrap();
    }
}
