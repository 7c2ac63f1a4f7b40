//! One file for each format. Each only collects what its records say; the core judges it.

mod egaroucid;
pub mod ggf;
pub mod json;
pub mod pgn;
mod score_sheet;
pub mod sgf;
pub mod spreadsheet;
pub mod transcript;
pub mod wthor;
pub mod xml;
