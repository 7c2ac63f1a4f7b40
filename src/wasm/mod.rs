//! The JavaScript interface. Each of these features makes one wasm module.

#[cfg(feature = "hall")]
mod club;
#[cfg(feature = "engine")]
mod coach;
#[allow(dead_code, reason = "each module uses only some of the conversions")]
mod convert;
#[cfg(any(feature = "records", feature = "table"))]
mod default_game;
#[cfg(feature = "engine")]
mod engine;
#[cfg(any(feature = "records", feature = "hall"))]
mod game;
#[cfg(feature = "hall")]
mod hall;
#[cfg(feature = "learn")]
mod learn;
#[cfg(feature = "records")]
mod records;
#[cfg(feature = "hall")]
mod relay;
#[cfg(any(feature = "table", feature = "hall"))]
mod store;
#[cfg(feature = "table")]
mod table;

// The table does without, as the hook brings in the code that formats a panic.
#[cfg(any(feature = "records", feature = "engine"))]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// A third of the size of the usual one.
#[cfg(feature = "table")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
