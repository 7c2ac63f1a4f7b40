//! The first moves of a game: the names that players give them, and a list of even ones to start from.

// Each wasm module uses only part of this.
#![cfg_attr(not(all(feature = "table", feature = "records")), allow(dead_code))]

pub(crate) mod even;
#[cfg(feature = "tools")]
pub mod generator;
pub(crate) mod names;
mod symmetry;
