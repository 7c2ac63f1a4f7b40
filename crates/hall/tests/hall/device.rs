//! A tablet whose clock and store a test controls, and its tabs.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use reversi_hall::{Hall, Refused};
use reversi_rules::Game;
use reversi_saved::{Clock, GameId, Kept, Person, SavedGame, Seating, Stored, Terms, Time};
use reversi_table::{Reply, Table, Write};
use serde_json::{Value, json};

use crate::store::{Faults, Rows, Transaction, finish};

pub const DARK_WINS: &str = "e6f4e3f6g5d6e7f5c5";
pub const DARK_PASSES: &str = "d3c3b3b2f5a3a1c1";
pub const DAY: Time = 24 * 60 * 60 * 1000;

/// Chance that repeats with its seed.
pub struct Dice(pub Cell<u64>);

impl Dice {
    pub fn roll(&self) -> u32 {
        self.0.set(
            self.0.get().wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407),
        );
        (self.0.get() >> 32) as u32
    }
}

#[derive(Clone)]
pub struct Device {
    /// It ticks at each intent and each call.
    pub time: Rc<Cell<Time>>,
    pub faults: Rc<Faults>,
    pub rows: Rc<RefCell<Rows>>,
    dice: Rc<Dice>,
    commits: Rc<Cell<usize>>,
}

impl Default for Device {
    fn default() -> Self {
        thread_local!(static MADE: Cell<u64> = const { Cell::new(0) });
        Self::seeded(MADE.replace(MADE.get() + 1))
    }
}

impl Clock for Device {
    fn now(&self) -> Time {
        self.time.get()
    }

    fn random(&self) -> u32 {
        self.dice.roll()
    }
}

impl Device {
    pub fn seeded(seed: u64) -> Self {
        let dice = Rc::new(Dice(Cell::new(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15))));
        Self { time: Rc::default(), faults: Rc::default(), rows: Rc::default(), dice, commits: Rc::default() }
    }

    /// Each has their name for an id.
    pub fn with_people(names: &[&str]) -> Self {
        let device = Self::default();
        names.iter().for_each(|name| device.add(name));
        device
    }

    pub fn add(&self, name: &str) {
        if !name.is_empty() && self.get::<Person>(name).is_none() {
            self.put(Person { id: name.into(), name: name.into(), ..Person::default() });
        }
    }

    /// One transaction, which is kept only if it succeeds.
    pub fn transact<T, E>(&self, work: impl AsyncFnOnce(&Hall) -> Result<T, E>) -> Result<T, E> {
        let transaction = Transaction(Rc::new(self.rows.borrow().clone().into()), self.faults.clone());
        let answer = finish(work(&Hall::new(Box::new(transaction.clone()), Rc::new(self.clone()))))?;
        if *self.rows.borrow() != *transaction.0.borrow() {
            self.rows.swap(&transaction.0);
            self.commits.set(self.commits.get() + 1);
        }
        Ok(answer)
    }

    pub fn try_call(&self, name: &str, arguments: Value) -> Result<Value, Refused> {
        let answer = self.transact(async |hall| reversi_hall::call(hall, name, &arguments.to_string()).await);
        self.time.set(self.now() + 1);
        Ok(serde_json::from_str(&answer?).unwrap())
    }

    pub fn call(&self, name: &str, arguments: Value) -> Value {
        self.try_call(name, arguments).unwrap()
    }

    pub fn get<T: Stored>(&self, id: &str) -> Option<T> {
        self.transact(async |hall| hall.get(id).await).unwrap()
    }

    pub fn all<T: Stored>(&self) -> Vec<T> {
        self.transact(async |hall| hall.all("").await).unwrap()
    }

    pub fn put(&self, value: impl Stored) {
        self.transact(async |hall| hall.put(value).await).unwrap();
    }

    pub fn backup(&self) -> Value {
        self.call("backup", json!([]))
    }

    /// Gives what the backup brought.
    pub fn restore(&self, backup: &Value) -> Value {
        let mut answer = self.call("restore", json!([backup]));
        assert_eq!(answer["Err"], Value::Null);
        answer["Ok"].take()
    }

    pub fn change(&self, person: &str, change: Value) {
        assert_eq!(self.call("change_person", json!([person, change])), Value::Null);
    }

    pub fn page(&self, person: &str) -> Value {
        self.call("person_page", json!([person]))
    }

    /// Everyone's name, sorted.
    pub fn names(&self) -> Vec<String> {
        let people: Vec<Person> = serde_json::from_value(self.call("people", json!([]))).unwrap();
        let mut names: Vec<_> = people.into_iter().map(|person| person.name).collect();
        names.sort();
        names
    }

    pub fn listed(&self, section: Value) -> Vec<Value> {
        serde_json::from_value(self.call("shelf_page", json!([section, "", "", 1000]))["games"].take())
            .unwrap()
    }

    /// The transcripts of the games on the shelf, sorted.
    pub fn shelf(&self) -> Vec<String> {
        let games = self.all::<SavedGame>().into_iter().filter(SavedGame::is_on_shelf);
        let mut games: Vec<_> = games.map(|saved| saved.game.transcript()).collect();
        games.sort();
        games
    }

    /// Every key with its text.
    pub fn stored(&self) -> Vec<(String, String)> {
        self.rows.borrow().iter().map(|(key, (text, _))| (key.clone(), text.clone())).collect()
    }

    pub fn overwrite(&self, key: &str, text: &str) {
        self.rows.borrow_mut().entry(key.into()).or_default().0 = text.into();
    }

    pub fn open(&self) -> Tab {
        self.open_with(json!({}))
    }

    pub fn open_with(&self, attributes: Value) -> Tab {
        let options = serde_json::from_value(attributes).unwrap();
        let (table, reply) = self.transact(async |hall| hall.open(&options, None).await).unwrap();
        let heard = self.commits.get();
        let mut tab = Tab {
            device: self.clone(),
            table,
            seen: Value::Null,
            waiting: Vec::new(),
            heard,
            is_deaf: false,
        };
        tab.take(reply);
        tab
    }
}

pub fn game(transcript: &str) -> Game {
    let mut game = Game::default();
    game.play_all(transcript).unwrap();
    game
}

pub fn saved(id: GameId, transcript: &str, updated: Time) -> SavedGame {
    SavedGame::new(id, game(transcript), Terms::default(), updated)
}

fn changed(mut value: Value, changes: &[(&str, Value)]) -> Value {
    for (pointer, new) in changes {
        *value.pointer_mut(pointer).unwrap() = new.clone();
    }
    value
}

/// Two people by their ids, with the value at each JSON pointer changed.
pub fn seating(dark: &str, light: &str, changes: &[(&str, Value)]) -> Value {
    let id = |name: &str| Some(name.to_owned()).filter(|name| !name.is_empty());
    let people = reversi_rules::ByPlayer { dark: id(dark), light: id(light) };
    changed(json!(Seating { people, ..Seating::default() }), changes)
}

/// Does for a table what `www/shell/table.js` does.
pub struct Tab {
    pub device: Device,
    table: Table,
    seen: Value,
    /// What the store has refused so far.
    waiting: Vec<Write>,
    heard: usize,
    /// It does not hear of other tabs' changes, as when it is frozen.
    pub is_deaf: bool,
}

impl Tab {
    fn take(&mut self, Reply { view, mut writes, .. }: Reply) {
        self.seen = json!(view);
        self.waiting.append(&mut writes);
        if self.device.transact(async |hall| hall.save(&self.waiting).await).is_ok() {
            self.waiting.clear();
        }
        self.heard = self.device.commits.get();
    }

    pub fn send(&mut self, intent: impl Into<Value>) -> Value {
        let intent = intent.into();
        if self.heard != self.device.commits.get() && !self.is_deaf && intent != "refresh" {
            self.send("refresh");
        }
        let intent = serde_json::from_value(intent).unwrap();
        let wanted = self.table.wanted(&intent);
        let rows =
            wanted.and_then(|wanted| self.device.transact(async |hall| hall.fetch(&wanted).await).ok());
        let reply = self.table.apply(intent, rows);
        self.take(reply);
        self.device.time.set(self.device.now() + 1);
        self.see()
    }

    /// Seats two people, each with their name for an id, with the value at each JSON pointer changed.
    pub fn sit(&mut self, dark: &str, light: &str, changes: &[(&str, Value)]) -> Value {
        [dark, light].into_iter().for_each(|name| self.device.add(name));
        self.send(json!({ "sit_down": seating(dark, light, changes) }))
    }

    /// Starts a game as the last one was seated, with the value at each JSON pointer changed.
    pub fn agree(&mut self, changes: &[(&str, Value)]) -> Value {
        self.send(json!({ "sit_down": changed(self.see()["live"]["seating"].take(), changes) }))
    }

    /// What "Who is playing?" would ask the hall. No name is a guest.
    pub fn plan(&self, dark: &str, light: &str, choices: Value) -> Value {
        let chair = |id: &str| match id {
            "" => json!("guest"),
            "computer" => json!("computer"),
            id => json!({ "person": id }),
        };
        let (chairs, before) =
            (json!({ "dark": chair(dark), "light": chair(light) }), &self.seen["live"]["seating"]);
        json!([{ "chairs": chairs, "before": before, "choices": choices, "from_position": false }])
    }

    pub fn propose(&self, dark: &str, light: &str) -> Value {
        self.device.call("propose", self.plan(dark, light, json!([])))
    }

    /// Starts a game as "Who is playing?" does.
    pub fn choose(&mut self, dark: &str, light: &str, choices: Value) -> Value {
        let seating = self.device.call("sit_down", self.plan(dark, light, choices));
        self.send(json!({ "sit_down": seating }))
    }

    /// Gives the pair's wins.
    pub fn beat(&mut self, winner: &str, loser: &str) -> Value {
        self.choose(winner, loser, json!([]));
        self.tap(DARK_WINS);
        self.wins()
    }

    pub fn see(&self) -> Value {
        self.seen.clone()
    }

    pub fn tap(&mut self, squares: &str) -> Value {
        for start in (0..squares.len()).step_by(2) {
            self.send(json!({ "tap": &squares[start..start + 2] }));
        }
        self.see()
    }

    pub fn id(&self) -> Value {
        self.seen["live"]["id"].clone()
    }

    pub fn game_end(&self) -> Value {
        self.device.call("game_end", json!([self.id()]))
    }

    pub fn wins(&self) -> Value {
        self.game_end()["tally"]["wins"].take()
    }

    /// The live game as it is stored.
    pub fn saved(&self) -> SavedGame {
        self.device.get(&self.id().to_string()).unwrap_or(saved(0, "", 0))
    }

    pub fn key(&self) -> String {
        Kept::new(self.saved()).key()
    }

    pub fn transcript(&self) -> String {
        self.seen["live"]["game"]["moves"].as_str().unwrap().into()
    }
}
