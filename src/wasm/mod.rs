//! The JavaScript interface: the only folder that names wasm-bindgen, js-sys or web-sys.

#[cfg(any(feature = "table", feature = "records", feature = "club"))]
pub mod caseless;
#[cfg(feature = "club")]
mod club;
#[cfg(feature = "engine")]
mod coach;
#[cfg(any(feature = "records", feature = "engine", feature = "learn", feature = "club"))]
// Each module uses only some of the conversions.
#[cfg_attr(any(feature = "engine", feature = "learn", feature = "club"), allow(dead_code))]
mod convert;
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "records")]
mod game;
#[cfg(feature = "first-download")]
pub mod json;
#[cfg(feature = "learn")]
mod learn;
#[cfg(all(feature = "records", not(feature = "shelf")))]
mod link;
#[cfg(feature = "link-reader")]
mod link_reader;
#[cfg(all(feature = "records", not(feature = "shelf")))]
mod records;
#[cfg(all(feature = "records", not(feature = "shelf")))]
mod released_shelf;
#[cfg(feature = "shelf")]
mod shelf;
#[cfg(any(all(feature = "table", not(feature = "link-reader")), feature = "club"))]
mod storage;
#[cfg(all(feature = "table", not(feature = "link-reader")))]
mod table;

// The first download does without, as the hook brings in the code that formats a panic.
#[cfg(any(feature = "records", feature = "engine"))]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// A third of the size of the usual one.
#[cfg(feature = "first-download")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
