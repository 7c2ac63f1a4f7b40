//! The page's link module. With it, a first visit by link needs neither this code in every first
//! download nor the whole table.

use wasm_bindgen::prelude::*;

use crate::{
    link,
    store::{Time, to_text},
};

/// The game in a link as the text for the `arrive` intent under "Ok", or the `Fault` under "Err".
#[wasm_bindgen]
pub fn read_link(text: &str, now: f64) -> String {
    to_text(&link::read(text, now as Time).map(|kept| kept.text()))
}
