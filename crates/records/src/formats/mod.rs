//! The readers. Each only collects what its records say; the core judges it.

pub mod json;
pub mod pgn;
pub mod spreadsheet;
pub mod transcript;
pub mod tree;
pub mod wthor;
pub mod xml;
