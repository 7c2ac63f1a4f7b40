//! The formats that have a syntax. Each only collects what its records say; the core judges it.

pub mod json;
pub mod marks;
pub mod pgn;
pub mod spreadsheet;
pub mod tree;
pub mod wthor;
pub mod xml;
