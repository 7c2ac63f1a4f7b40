//! The rules, tested natively and, through wasm-bindgen-test, in wasm.

mod edge_cases;
mod examples;
mod json;
mod perft;
mod properties;
mod referee;
mod small_board;
