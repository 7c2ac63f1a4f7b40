//! The engine's calls. Each takes one plain object and a function to report progress to, and the
//! worker finds it by name: a new export of that shape needs nothing more to be requested.

use std::cell::{Cell, RefCell};

use js_sys::Function;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::convert::{from_js, to_js};
use reversi_engine::{Analysis, Clock, Engine, Level, Limits, MoveValue, Observer};
use reversi_rules::{Error, Game, Position, Square};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new());
    static LONGEST_CALL_MS: Cell<f64> = const { Cell::new(f64::INFINITY) };
}

/// Unpacks the weights. No later call searches for longer than `longest_call_ms`, which is how
/// the engine shares a thread with the page.
#[wasm_bindgen]
pub fn prepare(longest_call_ms: f64) {
    LONGEST_CALL_MS.set(longest_call_ms);
    with_engine(|_| ());
}

/// Lends out the one engine of this instance.
pub(super) fn with_engine<T>(work: impl FnOnce(&mut Engine) -> T) -> T {
    ENGINE.with_borrow_mut(work)
}

/// Reads a call's argument.
pub(super) fn read_request<T: DeserializeOwned>(request: &JsValue) -> Result<T, Error> {
    from_js(request).map_err(|why| Error::BadFormat(format!("The engine cannot read this request: {why}")))
}

fn clock(ms: Option<f64>, average_ms: Option<f64>) -> Clock {
    Clock::start(now, Some(LONGEST_CALL_MS.get().min(ms.unwrap_or(f64::INFINITY))), average_ms)
}

/// Stops a search when the call's time is up. Every search of a call should be given one.
pub(super) fn call_clock() -> Clock {
    clock(None, None)
}

fn position_in_play(game: &Game) -> Result<Position, Error> {
    game.turn().map(|_| game.position()).ok_or(Error::GameOver)
}

#[derive(Deserialize)]
struct AnalyzeRequest {
    game: Game,
    ms: Option<f64>,
    average_ms: Option<f64>,
    depth: Option<u8>,
    nodes: Option<u64>,
    every_move: bool,
}

#[derive(Serialize)]
struct MoveAnswer<'a> {
    r#move: Square,
    score: i32,
    line: &'a [Square],
}

impl<'a> From<&'a MoveValue> for MoveAnswer<'a> {
    fn from(value: &'a MoveValue) -> Self {
        Self { r#move: value.square, score: value.score(), line: &value.line }
    }
}

#[derive(Serialize)]
struct AnalysisAnswer<'a> {
    r#move: Square,
    score: i32,
    line: &'a [Square],
    exact: bool,
    depth: u8,
    nodes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<MoveAnswer<'a>>>,
}

struct Reporter<'a> {
    clock: Clock,
    every_move: bool,
    report: &'a Function,
}

impl Reporter<'_> {
    fn answer(&self, analysis: &Analysis) -> JsValue {
        let &Analysis { exact, depth, nodes, .. } = analysis;
        let moves = self.every_move.then(|| analysis.moves.iter().map(MoveAnswer::from).collect());
        let MoveAnswer { r#move, score, line } = analysis.best().into();
        to_js(&AnalysisAnswer { r#move, score, line, exact, depth, nodes, moves })
    }
}

impl Observer for Reporter<'_> {
    fn clock(&self) -> Option<&Clock> {
        self.clock.clock()
    }

    fn deepened(&self, analysis: &Analysis) {
        // A report that fails is no reason to give up the search.
        let _ = self.report.call1(&JsValue::NULL, &self.answer(analysis));
    }
}

/// Searches a game's position, and reports each deeper result on the way.
#[wasm_bindgen]
pub fn analyze(request: &JsValue, report: &Function) -> Result<JsValue, Error> {
    let AnalyzeRequest { game, ms, average_ms, depth, nodes, every_move } = read_request(request)?;
    let reporter = Reporter { clock: clock(ms, average_ms), every_move, report };
    let (position, limits) = (position_in_play(&game)?, Limits { depth, nodes, every_move });
    Ok(reporter.answer(&with_engine(|engine| engine.analyze(&position, limits, &reporter))?))
}

#[derive(Deserialize)]
struct ChooseRequest {
    game: Game,
    level: serde_json::Number,
    seed: i64,
}

/// The computer opponent's move.
#[wasm_bindgen]
pub fn choose(request: &JsValue) -> Result<JsValue, Error> {
    let ChooseRequest { game, level, seed } = read_request(request)?;
    let level: Level = level.to_string().parse()?;
    let position = position_in_play(&game)?;
    let square = with_engine(|engine| engine.choose(&position, level, seed as u64, &call_clock()))?;
    Ok(to_js(&square))
}

/// The node count of the fixed bench.
#[wasm_bindgen]
pub fn bench() -> Result<f64, Error> {
    Ok(with_engine(Engine::bench)? as f64)
}

/// The size of the wasm memory, which never shrinks.
#[wasm_bindgen]
pub fn memory_bytes() -> usize {
    core::arch::wasm32::memory_size(0) << 16
}
