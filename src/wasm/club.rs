//! Pairing and standings for the npm package, and reading a notice board, which needs no store.

use reversi_hall::club;
use reversi_rules::Error;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::convert::{from_js, to_js};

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

/// What a notice board's code holds.
#[wasm_bindgen(
    unchecked_return_type = "{ Ok: import(\"../../www/rust-types.js\").NoticeView } | { Err: import(\"../../www/rust-types.js\").BadNotice }"
)]
pub fn read_notice(code: &str) -> JsValue {
    to_js(&club::read_notice(code))
}
