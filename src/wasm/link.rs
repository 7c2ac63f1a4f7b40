//! Link codes, as the package exports them.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{from_js, to_js};
use crate::{
    link::{self, Fault},
    rules::Error,
    store::{SavedGame, Time},
};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** The game in a link, in the page's saved form, or why there is none. */
export type LinkReading = { saved: { game: GameData } } | { fault: "cut_short" | "altered" | "newer" };
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "LinkReading")]
    pub type LinkReading;
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Reading {
    Saved(Box<SavedGame>),
    Fault(Fault),
}

/// The code for `#game=`, from a game in the page's saved form.
#[wasm_bindgen]
pub fn encode_link(saved: &JsValue, with_names: bool, position_only: bool) -> Result<String, Error> {
    let saved: SavedGame =
        from_js(saved).map_err(|why| Error::BadFormat(format!("That is not a saved game: {why}")))?;
    link::code_for(&saved.into(), with_names, position_only, None).ok_or(Error::GameOver)
}

/// Reads a link, or its code alone.
#[wasm_bindgen]
pub fn decode_link(text: &JsValue) -> LinkReading {
    let read = text.as_string().ok_or(Fault::Altered);
    let read = read.and_then(|text| link::decode(&text, js_sys::Date::now() as Time));
    to_js(&read.map_or_else(Reading::Fault, |saved| Reading::Saved(saved.into())))
}
