//! JSON text in and out: whatever is stored, and whatever crosses between Rust and the page.
//!
//! In wasm the browser parses, which spares every module a parser of its own. Both readers take all
//! of serde's forms, but as in JavaScript, a whole number past 2^53 is not exact there.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
mod platform;

use serde::{Serialize, de::DeserializeOwned};

use crate::HouseRules;

/// The JSON for `value`.
pub fn to_text(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// Reads what a caller sent, or says why it is not a `T`.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    platform::read(text)
}

/// Reads what was stored. Fields that `T` does not know are passed over, even in house rules.
pub fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    read(text).ok().or_else(|| read(&platform::without_unknown_rules(text)?).ok())
}

/// The fields of an object or the items of a list, each with its name or place, as JSON of its own.
pub fn parts(text: &str) -> Option<Vec<(String, String)>> {
    platform::parts(text)
}

/// `new`, with every field of `old` that is not in `known`, which is what this release made of `old`.
pub fn keep_unknown(old: &str, known: &str, new: &str) -> Option<String> {
    platform::keep_unknown(old, known, new)
}

/// The fields of the objects that refuse any other, so that a program hears of a misspelled rule.
fn only_fields_of(name: &str) -> Option<&'static [&'static str]> {
    match name {
        "rules" => Some(&HouseRules::NAMES),
        "head_start" => Some(&["player", "corners"]),
        _ => None,
    }
}
