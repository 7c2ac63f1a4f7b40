//! The puzzles for the npm package, and the course and the trainer for the page.

use js_sys::Date;
use wasm_bindgen::prelude::*;

use super::convert::{from_js, to_js};
use reversi_learn::course::{Chapter, CourseBoard};
use reversi_learn::{self as learn, NotFound};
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

/// How a chapter begins. A test has no opening.
#[wasm_bindgen(unchecked_return_type = "import(\"../../www/rust-types.js\").ChapterOpening | null")]
pub fn opening_of(chapter: &str) -> Result<JsValue, Error> {
    Ok(to_js(&chapter.parse::<Chapter>()?.opening().and_then(CourseBoard::as_opening)))
}

/// One person at the Learn screens.
#[wasm_bindgen]
pub struct Learner(learn::Learner);

#[wasm_bindgen]
impl Learner {
    /// Takes what the hall knows of the person.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "import(\"../../www/rust-types.js\").LearnProgress")] progress: &JsValue,
    ) -> Result<Self, Error> {
        Ok(Self(learn::Learner::new(from_js(progress).map_err(Error::BadFormat)?)))
    }

    /// How far they have come, and what is next.
    #[wasm_bindgen(unchecked_return_type = "import(\"../../www/rust-types.js\").LearnOverview")]
    pub fn overview(&self) -> JsValue {
        to_js(&self.0.progress.overview(Date::now() as u64))
    }

    /// The daily puzzles around a day.
    #[wasm_bindgen(unchecked_return_type = "import(\"../../www/rust-types.js\").PuzzleWeek")]
    pub fn week(&self, day: &str) -> Result<JsValue, Error> {
        self.0.progress.week(day).map(|week| to_js(&week)).map_err(|why| Error::BadFormat(why.to_string()))
    }

    /// Carries out a `Request`, given as JSON. Gives `{ Ok: Exercise }` or `{ Err: NotFound }`.
    pub fn send(&mut self, request: &str) -> Result<JsValue, Error> {
        let request = reversi_rules::json::read(request).map_err(Error::BadFormat)?;
        Ok(to_js(&self.0.send(request, Date::now() as u64)))
    }
}
