//! Pairing and standings for the npm package, and the club's ledger for the page.

use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::{
    convert::{from_js, to_js},
    storage::{Cache, PageStorage},
};
use reversi_hall::club::{self, Change, Ledger};
use reversi_rules::{Error, json::to_text};
use reversi_saved::Time;

fn argument<T: DeserializeOwned>(value: &JsValue, call: &str, shape: &str) -> Result<T, Error> {
    from_js(value).map_err(|why| Error::BadFormat(format!("{call} takes {shape}: {why}")))
}

/// Seats everyone who is present.
#[wasm_bindgen]
pub fn pair_round(question: &JsValue) -> Result<JsValue, Error> {
    Ok(to_js(&club::pair_round(argument(question, "pair_round", "{ present, day, results, byes }")?)?))
}

/// The season's table, best first.
#[wasm_bindgen]
pub fn standings(history: &JsValue) -> Result<JsValue, Error> {
    Ok(to_js(&club::standings(&argument(history, "standings", "{ results, byes }")?)?))
}

/// Gives a `NameList` under "Ok", or `BadList` under "Err".
#[wasm_bindgen]
pub fn read_names(text: &str) -> String {
    to_text(&club::read_names(text))
}

/// Each call answers in JSON, and with `null` while `cache` is waiting.
#[wasm_bindgen]
pub struct Club {
    storage: PageStorage,
    day: String,
    now: Time,
    names: Vec<(String, String)>,
}

#[wasm_bindgen]
impl Club {
    /// `names` lists the id and the name of everyone on the device.
    #[wasm_bindgen(constructor)]
    pub fn new(cache: Cache, day: String, now: f64, names: &str) -> Result<Self, Error> {
        let names = reversi_rules::json::read(names).map_err(Error::BadFormat)?;
        Ok(Self { storage: PageStorage { cache, tab: None }, day, now: now as Time, names })
    }

    fn ledger(&self, only_from: Option<&str>) -> Option<Ledger<'_>> {
        Ledger::open(&self.storage, &self.day, self.now, self.names.iter().cloned().collect(), only_from)
    }

    /// Carries out a `ClubChange`, or gives the `ClubRefusal`.
    pub fn change(&self, change: &str) -> Result<String, Error> {
        let change: Change = reversi_rules::json::read(change).map_err(Error::BadFormat)?;
        let ledger = self.ledger(change.needs_only_from(&self.day).as_deref());
        Ok(to_text(&ledger.and_then(|ledger| ledger.change(change).err())))
    }

    /// A list of today's `Evening` and the `SeasonView` of a time, by default the present one.
    pub fn overview(&self, time: Option<f64>) -> String {
        let both = |ledger: Ledger| (ledger.evening(), ledger.season(time.map(|time| time as Time)));
        to_text(&self.ledger(None).inspect(Ledger::copy_game_results).map(both))
    }

    /// Each `ClubRound` of a day.
    pub fn rounds_on(&self, day: &str) -> String {
        to_text(&self.ledger(Some(day)).map(|ledger| ledger.rounds_on(day)))
    }

    /// The `TournamentView`.
    pub fn cross_table(&self, began: f64) -> String {
        to_text(&self.ledger(None).and_then(|ledger| ledger.cross_table(began as Time)))
    }

    /// The text of the file for the season of a time.
    pub fn csv(&self, time: f64, words: &str) -> Result<String, Error> {
        let words = reversi_rules::json::read(words).map_err(Error::BadFormat)?;
        Ok(to_text(&self.ledger(None).map(|ledger| ledger.csv(time as Time, &words))))
    }
}
