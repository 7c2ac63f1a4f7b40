//! The coach's calls, which the engine's worker finds by name.

use js_sys::Function;
use serde::Deserialize;
use serde_json::Value;
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use super::engine::{call_clock, read_request, with_engine};
use reversi_coach::{
    Appraisal, Contrast, Costs, Effort, Hint, Moment, Review, Showing, Values, advice_limits,
};
use reversi_engine::{Analysis, Clock, Limits, Observer};
use reversi_rules::{ByPlayer, Error, Game, Player, Square};

#[derive(Deserialize)]
struct Question {
    game: Game,
    /// In place of the coach's usual search.
    depth: Option<u8>,
    /// The two to compare, each a name or an index.
    moves: Option<[Value; 2]>,
}

impl Question {
    fn search(&self) -> Result<Analysis, Error> {
        self.game.turn().ok_or(Error::GameOver)?;
        let position = self.game.position();
        let limits =
            self.depth.map_or(advice_limits(&position), |depth| Limits::depth(depth).for_every_move());
        with_engine(|engine| engine.analyze(&position, limits, &call_clock()))
    }

    /// An illegal move is refused before any search.
    fn two_moves(&self) -> Result<[Square; 2], Error> {
        let [one, other] =
            self.moves.as_ref().ok_or_else(|| Error::BadFormat("Say which two moves to compare.".into()))?;
        let legal = |given: &Value| {
            let by_index = given.as_u64().and_then(|index| self.game.size().square(index.try_into().ok()?));
            let square = by_index.map_or_else(|| given.as_str().unwrap_or_default().parse(), Ok)?;
            self.game.clone().play(square).map(|played| played.square)
        };
        Ok([legal(one)?, legal(other)?])
    }
}

/// All the steps of advice for the player to move.
#[wasm_bindgen]
pub fn hint(request: &JsValue) -> Result<JsValue, Error> {
    let question: Question = read_request(request)?;
    let position = question.game.position();
    Ok(to_js(&Hint::new(&position, &Appraisal::new(&position, &question.search()?))?))
}

/// What speaks for each of two moves.
#[wasm_bindgen]
pub fn contrast(request: &JsValue) -> Result<JsValue, Error> {
    let question: Question = read_request(request)?;
    let (position, moves) = (question.game.position(), question.two_moves()?);
    Ok(to_js(&Contrast::new(&position, &Appraisal::new(&position, &question.search()?), moves)?))
}

/// A weaker and a better move, played out.
#[wasm_bindgen]
pub fn show(request: &JsValue) -> Result<JsValue, Error> {
    let mut question: Question = read_request(request)?;
    question.game.resume();
    let moves = question.two_moves()?;
    Ok(to_js(&with_engine(|engine| Showing::new(engine, &question.game, moves, &call_clock()))?))
}

#[derive(Deserialize)]
struct ValuesRequest {
    game: Game,
    effort: Effort,
}

struct Deepening<'a>(Clock, &'a Function);

impl Observer for Deepening<'_> {
    fn clock(&self) -> Option<&Clock> {
        Some(&self.0)
    }

    fn deepened(&self, analysis: &Analysis) {
        // A report that fails is no reason to give up the search.
        let _ = self.1.call1(&JsValue::NULL, &to_js(&Values::new(analysis)));
    }
}

/// What every legal move is worth, with a report of each deeper result on the way.
#[wasm_bindgen]
pub fn values(request: &JsValue, report: &Function) -> Result<JsValue, Error> {
    let ValuesRequest { game, effort } = read_request(request)?;
    let observer = Deepening(call_clock(), report);
    let analysis = with_engine(|engine| engine.analyze(&game.position(), effort.limits(), &observer))?;
    Ok(to_js(&Values::new(&analysis)))
}

#[derive(Deserialize)]
struct Place {
    game: Game,
    at: usize,
}

fn search_for_review(game: &Game, at: usize) -> Result<Appraisal, Error> {
    with_engine(|engine| Appraisal::for_review(engine, game, at, &call_clock()))
}

/// The search of the position after `at` moves. A review asks for one at a time, so that no call is long.
#[wasm_bindgen]
pub fn appraise(request: &JsValue) -> Result<JsValue, Error> {
    let Place { game, at } = read_request(request)?;
    Ok(to_js(&search_for_review(&game, at)?))
}

#[derive(Deserialize)]
struct ReviewRequest {
    game: Game,
    appraisals: Vec<Appraisal>,
    player: Option<Player>,
    #[serde(default)]
    earlier: ByPlayer<Vec<Costs>>,
}

/// The review of a game whose positions have all been appraised.
#[wasm_bindgen]
pub fn review(request: &JsValue) -> Result<JsValue, Error> {
    let ReviewRequest { game, appraisals, player, earlier } = read_request(request)?;
    Ok(to_js(&Review::new(&game, &appraisals, player, &earlier)?))
}

/// The game's last move as a moment, or `null` if it was not costly.
#[wasm_bindgen]
pub fn second_look(request: &JsValue) -> Result<JsValue, Error> {
    let Question { game, .. } = read_request(request)?;
    let appraisal = search_for_review(&game, game.moves().len().saturating_sub(1))?;
    Ok(to_js(&Moment::second_look(&game, &appraisal)?))
}
