//! The coach's calls, which the engine's worker finds by name. `www/features/coach/types.d.ts` has the types.

use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use super::engine::{Deadline, read_request, with_engine};
use crate::coach::{Advice, Comparison, Note, Summary, advice_limits};
use crate::engine::{Analysis, Limits};
use crate::rules::{Error, Game, Square};

#[derive(Deserialize)]
struct Question {
    game: Game,
    /// In place of the coach's usual search.
    depth: Option<u8>,
    /// The two to compare.
    moves: Option<[Square; 2]>,
}

impl Question {
    fn search(&self) -> Result<Analysis, Error> {
        self.game.turn().ok_or(Error::GameOver)?;
        let position = self.game.position();
        let limits =
            self.depth.map_or(advice_limits(&position), |depth| Limits::depth(depth).for_every_move());
        with_engine(|engine| engine.analyze(&position, limits, &Deadline::after(None)))
    }
}

/// All three steps of advice for the player to move.
#[wasm_bindgen]
pub fn advise(request: &JsValue) -> Result<JsValue, Error> {
    let question: Question = read_request(request)?;
    Ok(to_js(&Advice::new(&question.game.position(), &question.search()?)?))
}

/// The better of two moves, and why.
#[wasm_bindgen]
pub fn compare(request: &JsValue) -> Result<JsValue, Error> {
    let question: Question = read_request(request)?;
    let moves = question.moves.ok_or_else(|| Error::BadFormat("Say which two moves to compare.".into()))?;
    Ok(to_js(&Comparison::new(&question.game.position(), &question.search()?, moves)?))
}

#[derive(Deserialize)]
struct NoteRequest {
    game: Game,
    at: usize,
}

/// The note on the position after `at` moves.
#[wasm_bindgen]
pub fn review_position(request: &JsValue) -> Result<JsValue, Error> {
    let NoteRequest { game, at } = read_request(request)?;
    Ok(to_js(&with_engine(|engine| Note::new(engine, &game, at, &Deadline::after(None)))?))
}

#[derive(Deserialize)]
struct SummaryRequest {
    notes: Vec<Note>,
}

/// The turning points and good moves among a game's notes.
#[wasm_bindgen]
pub fn summarize(request: &JsValue) -> Result<JsValue, Error> {
    let SummaryRequest { notes } = read_request(request)?;
    Ok(to_js(&Summary::new(&notes)))
}
