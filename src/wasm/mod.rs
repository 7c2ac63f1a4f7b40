//! The JavaScript interface: the only folder that names wasm-bindgen, js-sys or web-sys.

#[cfg(feature = "engine")]
mod coach;
// Each module uses only some of the conversions.
#[cfg_attr(feature = "engine", allow(dead_code))]
mod convert;
#[cfg(feature = "engine")]
mod engine;
#[cfg(any(feature = "table", feature = "records"))]
mod game;
#[cfg(feature = "records")]
mod link;
#[cfg(feature = "records")]
mod records;
#[cfg(feature = "records")]
mod shelf;
#[cfg(any(feature = "table", feature = "records"))]
mod storage;
#[cfg(feature = "table")]
mod table;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
