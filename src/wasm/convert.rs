//! Values crossing between JavaScript and Rust.
//!
//! Arguments arrive as `JsValue` and are checked here, because wasm-bindgen's own conversions
//! round numbers and trap on the wrong type. Plain data crosses as JSON.

use js_sys::JSON;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

use reversi_rules::{Error, Game, GameData, HouseRules, Size, Square, json};

// Every module's declarations can name the rules' types, which crates/types writes.
#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
import type { ByPlayer, ErrorCode, GameData, Info, Move, Outcome, Player, Rules, Size } from "../../www/rust-types.js";
export type { GameData, Info, Move, Outcome, Player, Rules, Size };
export type Counts = ByPlayer<number>;

/** What a refused call throws. */
export interface ReversiError extends Error {
  code: ErrorCode;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "string | Partial<Rules>")]
    pub type RulesArgument;
}

/// A plain JavaScript copy of `value`. The caller names the TypeScript type.
pub fn to_js<T: JsCast>(value: &impl Serialize) -> T {
    let json = json::to_text(value);
    JSON::parse(&json).unwrap_throw().unchecked_into()
}

/// Reads a plain object, or says why it is not a `T`.
pub fn from_js<T: DeserializeOwned>(value: &JsValue) -> Result<T, String> {
    // Stringifying first catches whatever a getter or a proxy throws.
    let json = JSON::stringify(value).ok().and_then(|json| json.as_string());
    let json = json.filter(|json| json.starts_with('{'));
    json::read(&json.ok_or("expected a plain object")?)
}

/// Reads what `to_json` gave, as an object or as its JSON text.
pub fn game_from_js(data: &JsValue) -> Result<Game, Error> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    fn read<T: DeserializeOwned>(data: &JsValue) -> Result<T, Error> {
        let read = data.as_string().map_or_else(|| from_js(data), |text| json::read(&text));
        read.map_err(|why| Error::BadFormat(format!("That is not a saved game: {why}")))
    }
    // A newer game may have anything in it, and should be called newer.
    read(data).or_else(|damaged| GameData::check_version(read::<Versioned>(data)?.version).and(Err(damaged)))
}

/// Reads a name or an index.
pub fn square_from_js(square: &JsValue, size: Size) -> Result<Square, Error> {
    match square.as_f64() {
        Some(index) if f64::from(index as u8) == index => size.square(index as u8).ok_or(Error::BadSquare),
        _ => square.as_string().ok_or(Error::BadSquare)?.parse(),
    }
}

/// Reads a preset's name or an object of rules. Nothing at all means the default.
pub fn rules_from_js(rules: Option<&JsValue>) -> Result<HouseRules, Error> {
    let Some(rules) = rules else { return Ok(HouseRules::default()) };
    let read = match rules.as_string() {
        Some(text) => text.parse().map_err(|error: Error| error.to_string()),
        None => from_js(rules),
    };
    read.map_err(|why| Error::BadRules(format!("Those rules cannot be used: {why}")))
}
