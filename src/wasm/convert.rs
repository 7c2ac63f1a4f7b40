//! Values crossing between JavaScript and Rust.
//!
//! Arguments arrive as `JsValue` and are checked here, because wasm-bindgen's own conversions
//! round numbers and trap on the wrong type. Plain data crosses as JSON.

use js_sys::{JSON, Reflect};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

use crate::rules::{Error, Game};

/// An `Error` with a readable `message` and a `code`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        // Setting a property on a new `Error` cannot fail.
        let _ = Reflect::set(&thrown, &"code".into(), &error.code().into());
        thrown.into()
    }
}

/// A plain JavaScript copy of `value`. The caller names the TypeScript type.
pub fn to_js<T: JsCast>(value: &impl Serialize) -> T {
    let json = serde_json::to_string(value).unwrap_throw();
    JSON::parse(&json).unwrap_throw().unchecked_into()
}

/// Reads a plain object, or says why it is not a `T`.
pub fn from_js<T: DeserializeOwned>(value: &JsValue) -> Result<T, String> {
    // Stringifying first catches whatever a getter or a proxy throws.
    let json = JSON::stringify(value).ok().and_then(|json| json.as_string());
    let json = json.filter(|json| json.starts_with('{'));
    from_json(&json.ok_or("expected a plain object")?)
}

/// Reads JSON text, or says why it is not a `T`.
pub fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| {
        // The place is in text that the caller never saw.
        let message = error.to_string();
        let place = format!(" at line {} column {}", error.line(), error.column());
        message.strip_suffix(&place).unwrap_or(&message).to_owned()
    })
}

/// Reads what `to_json` gave, as an object or as its JSON text.
pub fn game_from_js(data: &JsValue) -> Result<Game, Error> {
    let game = data.as_string().map_or_else(|| from_js(data), |json| from_json(&json));
    game.map_err(|why| Error::BadFormat(format!("That is not a saved game: {why}")))
}
