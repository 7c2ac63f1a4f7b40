//! Reading and writing the game records that other programs use.
//!
//! [`read_games`] works out the format from the content. Each parser only collects what its
//! format says about a game; one place then plays the moves and checks the result.
//!
//! ```
//! use neighborhood_reversi::record::{Format, Options, export, read_games};
//!
//! let read = read_games(b"1. F5 D6 2. C3\nd3 c3 h8", &Options::default());
//! assert_eq!(export(&read.games[0], Format::Transcript), "f5d6c3");
//! assert_eq!(read.problems[0].to_string(), "Game 2, move 3: H8 flips nothing (line 2).");
//! ```

mod board_string;
mod collection;
mod date;
pub(crate) mod decode;
mod detect;
mod diagram;
mod draft;
mod export;
mod fen;
mod field;
mod foreign;
mod ggf;
mod json;
pub mod limits;
mod pgn;
mod problem;
mod reader;
mod result;
mod search;
mod sgf;
mod spreadsheet;
mod text;
mod tree;
mod wthor;

pub use collection::{Collection, Summary};
pub use diagram::{Placing, diagram};
pub use export::{Format, export};
pub use problem::{Cause, Problem};
pub use reader::{Entry, Options, Reader, Reading, read_games};
pub use search::Query;
