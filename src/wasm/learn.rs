//! The puzzles for the npm package, and the course and the trainer for the page.

use js_sys::Date;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::convert::{from_js, to_js};
use reversi_learn::{self as learn, NotFound, Progress};
use reversi_rules::Error;

/// Every puzzle.
#[wasm_bindgen]
pub fn puzzles() -> JsValue {
    to_js(&learn::puzzles())
}

/// The puzzle of a day such as `"2027-01-05"`.
#[wasm_bindgen]
pub fn puzzle_for(day: &JsValue) -> Result<JsValue, Error> {
    let puzzle = day.as_string().ok_or(NotFound::BadDay).and_then(|day| learn::puzzle_for(&day));
    puzzle.map(to_js).map_err(|why| Error::BadFormat(why.to_string()))
}

/// The worked example of the chapter on `idea`.
#[wasm_bindgen]
pub fn example(idea: &str) -> Result<JsValue, Error> {
    Ok(to_js(learn::example_and_boards(idea.parse()?)[0]))
}

/// One person at the Learn screens.
#[wasm_bindgen]
pub struct Learner(learn::Learner);

#[wasm_bindgen]
impl Learner {
    /// Takes what is stored for the person. An entry that cannot be read is passed over.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "unknown[]")] records: &js_sys::Array,
        #[wasm_bindgen(unchecked_param_type = "unknown[]")] moments: &js_sys::Array,
    ) -> Self {
        Self(learn::Learner::new(Progress { records: readable(records), moments: readable(moments) }))
    }

    /// What the Learn sheet lists.
    #[wasm_bindgen(unchecked_return_type = "import(\"../../www/rust-types.js\").LearnOverview")]
    pub fn overview(&self) -> JsValue {
        to_js(&self.0.progress.overview(Date::now() as u64))
    }

    /// The daily puzzles around a day.
    #[wasm_bindgen(unchecked_return_type = "import(\"../../www/rust-types.js\").PuzzleWeek")]
    pub fn week(&self, day: &str) -> Result<JsValue, Error> {
        self.0.progress.week(day).map(to_js).map_err(|why| Error::BadFormat(why.to_string()))
    }

    /// Carries out a `Request`, given as JSON. Gives `{ Ok: Exercise }` or `{ Err: NotFound }`.
    pub fn send(&mut self, request: &str) -> Result<JsValue, Error> {
        let request = reversi_rules::json::read(request).map_err(Error::BadFormat)?;
        Ok(to_js(&self.0.send(request, Date::now() as u64)))
    }
}

fn readable<T: DeserializeOwned>(entries: &js_sys::Array) -> Vec<T> {
    entries.iter().filter_map(|entry| from_js(&entry).ok()).collect()
}
