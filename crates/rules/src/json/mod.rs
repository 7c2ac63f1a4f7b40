//! JSON text in and out: whatever is stored, and whatever crosses between Rust and the page.
//!
//! This stands in for serde_json, which would more than double the first download. In wasm the browser
//! parses, and natively serde_json does, but the reader above them is the same, so a native test
//! holds for the page. It takes maps, fractions, `flatten` and every form of enum, with these limits:
//!
//! - As in JavaScript, a whole number past 2^53 is not exact.
//! - A missing `Option` is `None`, whatever its struct's default says.
//! - A field has no `alias`, and only house rules refuse unknown fields.

mod fault;
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
mod parsed;
mod reader;
mod writer;

use serde::{Serialize, de::DeserializeOwned};

use parsed::Parsed;

/// The JSON for `value`.
pub fn to_text(value: &impl Serialize) -> String {
    let mut writer = writer::Writer::default();
    let Ok(()) = value.serialize(&mut writer);
    writer.0
}

/// Reads what a caller sent, or says why it is not a `T`.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    parse(text).ok_or_else(fault::latest)
}

/// The same, where the reason is of no use.
#[inline(never)]
pub fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    T::deserialize(reader::Reader::new(text).ok()?).ok()
}

/// The fields of an object or the items of a list, each with its name or place, as JSON of its own.
pub fn parts(text: &str) -> Option<Vec<(String, String)>> {
    let mut whole = Parsed::new(text)?;
    whole.names()?.into_iter().map(|name| whole.take_field(&name).text().map(|text| (name, text))).collect()
}
